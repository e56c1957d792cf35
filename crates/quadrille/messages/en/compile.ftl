# Compile errors in plain words.

## The edit

compile-edit = An edit that only makes it compile (your file is unchanged)
compile-still-fails = The edited program is still wrong. { $failure }
compile-unconfirmed = The edited program is not known to pass every test.
compile-afterwards = Once the program compiles: { $why }

## Code that was copied from a web page

compile-entity = `{ $entity }` is how a web page writes `{ $sign }`. Put the signs themselves back.
compile-line-numbers = The lines start with their numbers, which are no part of the code. Remove them.
compile-prose = This text is not code. Remove it, or make it a comment.
compile-broken-string = This string goes on in the next line. A string must end in the line where it starts; write `\n` for a line break.
compile-lost-header = This `#include` names no header. The name is often lost when code is copied from a web page.

## Names

compile-unknown = `{ $name }` is not known here. Check its spelling, and that it is declared before this line and not inside another block.
compile-misspelt = `{ $name }` is not known here. Did you mean `{ $meant }`?
compile-undeclared = The variable `{ $name }` is not declared here. Declare it with its type before you use it.
compile-no-size = `{ $name }` is used as the size of an array, but has no value. Define it as a number that is large enough.
compile-needs-header = `{ $name }` comes from the library, and needs `{ $inclusion }` at the top of the file.
compile-needs-std = `{ $name }` is in the namespace `std`. Write `std::{ $name }`, or add `using namespace std;`.
compile-defined-later = The function `{ $name }` is called before it is declared. Declare it above its first call.
compile-no-main = The program has no function `main`, which is where it starts.
compile-misspelt-main = A program starts in the function `main`, but this one is called `{ $name }`.
compile-no-header = There is no header `{ $header }`. Check its spelling, or remove the line.
compile-declared-twice = `{ $name }` is declared a second time. Remove one declaration, or choose another name.
compile-digit-first = A name cannot start with a digit. To multiply, write `*`, as in `2 * n`.

## Signs

compile-missing = A `{ $sign }` is missing here.
compile-surplus = This `{ $sign }` does not belong here.
compile-other-sign = Write `{ $wanted }` here, and not `{ $found }`.
compile-unclosed = The `{ $sign }` in this line is never closed.
compile-unopened = This `{ $sign }` closes nothing. It is one too many, or its opening bracket is missing.
compile-unexpected = The compiler did not expect `{ $found }` here. Look just before it for something that is missing or mistyped.
compile-invalid = Python cannot read this line. Look for a missing or mistyped sign, here and at the end of the line before.
compile-for-parts = A `for` has three parts with `;` between them, as in `for (i = 0; i < n; i++)`.
compile-bare-condition = The whole condition after `{ $keyword }` must stand in parentheses.
compile-lone-else = An `else` must follow its `if` at once. Several statements between them need braces.
compile-if-semicolon = The `;` after the condition ends this `if`, so the `else` has none. Remove the `;`.
compile-open-quote = A quote in this line is never closed.
compile-needs-indent = The line after a `:` must be indented further.
compile-bad-indent = The indentation of this line fits no block. Line it up with the other lines of its block.
compile-tabs = The indentation mixes tabs and spaces. Use only spaces.

## Values and types

compile-assignment = `=` gives a value to the variable on its left. To compare two values, write `==`.
compile-remainder = `%` works only on whole numbers, and one side here is a `float` or a `double`.
compile-stream = The arrows point the wrong way. Write `cin >> x` and `cout << x`.
compile-void-main = `main` must be declared as `int main`.
compile-element-type = This container needs the type of its elements, as in `vector<int>`.
compile-no-value = `{ $name }` may have no value yet. Give it one where it is declared.
compile-lossy = This value may not fit in the type `{ $kind }`. Use a wider type, or convert it with `({ $kind })`.
compile-exception = This call can throw `{ $name }`. Catch that, or add `throws Exception` to the method.
compile-not-static = A `static` method such as `main` can use `{ $name }` only if that is `static` too.
compile-arguments = The arguments of this call do not fit the function. Compare their number and types with its declaration.
compile-subscript = `[ ]` needs an array before it and a whole number inside. Check the declaration, and the number of `[ ]`.
compile-index = An index must be a whole number.
compile-array-assignment = A whole array cannot be given a value with `=`. Set its elements one by one, or use `strcpy` for a string.
compile-array-size = The size of this variable is not known. An array needs one, as in `int a[100]`.
compile-operands = An operator here does not work on values of these types. Check the type on each side of it.
compile-types = A value here has another type than the one that is needed.
compile-outside = This statement stands outside the loop or the function that it should leave. Check where that ends.
compile-not-function = What stands before `(` here is no function. A `*` or a `;` may be missing, or a variable may have a function's name.
compile-no-return = This method can reach its end without a `return`. It must return a value on every path.
