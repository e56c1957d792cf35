//! The table of mutation operators and their costs.
//!
//! A mutation operator is a rule that makes one kind of small change to a program. Its edits have
//! a cost, which says how unlikely they are to be the fix: each unit about halves the chance, and
//! the search tries the cheapest first. The abbreviations are those of the mutation-testing
//! literature.
//!
//! To add an operator, give it a row here, offer its edits with the row's costs in the module for
//! that part of the syntax, and add its cases to `cases.rs`. A [`Cost`] knows its operator, so the
//! name of a constant leads from an edit's `operator` to the code that made it.

use std::ops::Add;

/// What an edit costs, and the operator that offers it. Adding a surcharge keeps the operator.
#[derive(Clone, Copy)]
pub(in crate::repair) struct Cost {
    pub(in crate::repair) operator: Operator,
    pub(in crate::repair) value: f32,
}

impl Add<f32> for Cost {
    type Output = Self;

    fn add(self, surcharge: f32) -> Self {
        Self { value: self.value + surcharge, ..self }
    }
}

/// Turns rows of the form `Operator in [languages] { COST = value, … }` into the enum [`Operator`]
/// and one constant for each cost. The languages are those in which the tests demand a case.
macro_rules! operators {
    ($(
        $(#[$doc:meta])*
        $operator:ident in [$($language:ident),+] {
            $($(#[$cost_doc:meta])* $cost:ident = $value:literal,)+
        }
    )+) => {
        /// The name of a mutation operator.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(in crate::repair) enum Operator {
            $($(#[$doc])* $operator,)+
        }

        $($(
            $(#[$cost_doc])*
            pub(super) const $cost: Cost = Cost { operator: Operator::$operator, value: $value };
        )+)+

        /// Every operator, with the languages that it applies to.
        #[cfg(test)]
        pub(super) const OPERATORS: &[(Operator, &[crate::source::SourceLanguage])] =
            &[$((Operator::$operator, &[$(crate::source::SourceLanguage::$language),+])),+];
    };
}

operators! {
    // Operators, constants and keywords.

    /// ROR: one comparison for another.
    RelationalOperatorReplacement in [C, Cpp, Python, Java] {
        /// `<` and `<=`.
        RELATION_BOUNDARY = 2.0,
        EQUAL_FOR_UNEQUAL = 2.5,
        LESS_FOR_GREATER = 3.5,
        ANY_RELATION = 4.5,
    }
    /// LCR: `&&` for `||`, or the reverse.
    LogicalConnectorReplacement in [C, Cpp, Python, Java] {
        AND_FOR_OR = 2.0,
    }
    /// AOR: one arithmetic operator for another.
    ArithmeticOperatorReplacement in [C, Cpp, Python, Java] {
        PLUS_FOR_MINUS = 2.5,
        QUOTIENT_FOR_REMAINDER = 4.0,
        ANY_ARITHMETIC = 6.0,
    }
    /// ASR: one assignment operator for another.
    AssignmentOperatorReplacement in [C, Cpp, Python, Java] {
        ADDING_FOR_SUBTRACTING = 3.0,
        ASSIGNING_FOR_ADDING = 3.5,
        ANY_ASSIGNMENT = 5.5,
    }
    /// A bitwise operator for another, or for the operator that it resembles.
    BitwiseOperatorReplacement in [C, Cpp, Python, Java] {
        ANY_BITWISE = 4.0,
        BITWISE_FOR_LOGICAL = 4.0,
        XOR_FOR_PRODUCT = 5.0,
        AND_FOR_REMAINDER = 6.0,
    }
    /// `++` or `--` with another direction, position or step, or left out.
    IncrementReplacement in [C, Cpp, Java] {
        INCREMENT_FOR_DECREMENT = 2.5,
        PREFIX_FOR_POSTFIX = 3.0,
        NO_INCREMENT = 4.5,
        STEP_OF_TWO = 5.0,
    }
    /// Operators that beginners confuse: `=` and `==`, or Python's `/` and `//`, `is` and `==`.
    ConfusedOperatorReplacement in [C, Cpp, Python, Java] {
        CONFUSED_OPERATOR = 1.5,
    }
    /// CRP: one number or truth value for another.
    ConstantReplacement in [C, Cpp, Python, Java] {
        /// One more or less, where the program has that number elsewhere.
        ADJACENT_KNOWN_NUMBER = 1.9,
        ADJACENT_NUMBER = 2.5,
        LIMIT_HALVED = 3.0,
        MINUS_SIGN_REMOVED = 3.0,
        OTHER_TRUTH_VALUE = 3.0,
        ZERO_ONE_OR_NEGATED = 4.0,
        MUCH_LARGER_NUMBER = 4.7,
        /// Two more or less, the double, or -1.
        NEARBY_NUMBER = 5.0,
        SMALLER_LIMIT = 5.5,
        NUMBER_FROM_ELSEWHERE = 6.0,
    }
    /// One of `break`, `continue` and `return` for another.
    JumpReplacement in [C, Cpp, Python, Java] {
        OTHER_JUMP = 3.0,
        JUMP_FOR_RETURN = 5.0,
    }

    // Names.

    /// SVR: one variable for another of a like type.
    VariableReplacement in [C, Cpp, Python, Java] {
        /// `if (best < x) best = x` for `if (y < x) best = x`.
        COMPARED_WITH_EXTREME = 1.8,
        OTHER_VARIABLE = 3.0,
    }
    /// CSR: 0 or 1 for a variable.
    ConstantForVariableReplacement in [C, Cpp, Python, Java] {
        CONSTANT_FOR_VARIABLE = 6.0,
    }
    /// SCR: a variable for a number.
    VariableForConstantReplacement in [C, Cpp, Python, Java] {
        VARIABLE_FOR_CONSTANT = 7.0,
    }
    /// One field of a structure or class for another.
    FieldReplacement in [C, Cpp, Python, Java] {
        FIRST_FOR_SECOND = 3.0,
        OTHER_FIELD = 3.5,
    }
    /// One function for another in a call.
    FunctionReplacement in [C, Cpp, Python, Java] {
        OTHER_LIBRARY_FUNCTION = 3.0,
        OTHER_OWN_FUNCTION = 5.0,
    }
    /// One variable for another, or two swapped, all through a statement or its header.
    ConsistentRenaming in [C, Cpp, Python, Java] {
        VARIABLES_SWAPPED = 4.0,
        VARIABLE_RENAMED = 5.0,
    }

    // Expressions.

    /// A value plus or minus 1.
    OffByOne in [C, Cpp, Python, Java] {
        OFF_BY_ONE = 4.5,
        OPERAND_OFF_BY_ONE = 5.5,
    }
    /// AOI: a value with one more arithmetic operation.
    ArithmeticOperatorInsertion in [C, Cpp, Python, Java] {
        /// `(a - b + n) % n` for `(a - b) % n`, which may be negative.
        MODULUS_ADDED = 3.0,
        REMAINDER_OF_OPERATION = 4.5,
        INDEX_FROM_OTHER_END = 6.0,
        DOUBLED = 7.5,
        REMAINDER_OF_VALUE = 7.5,
        VARIABLE_ADDED = 8.5,
    }
    /// UOI: a negation in front of a condition or a number.
    UnaryOperatorInsertion in [C, Cpp, Python, Java] {
        CONDITION_NEGATED = 4.5,
        NUMBER_NEGATED = 6.5,
    }
    /// UOD: an operand without its unary operator.
    UnaryOperatorDeletion in [C, Cpp, Python, Java] {
        UNARY_OPERATOR_REMOVED = 3.5,
    }
    /// ODL: a binary operation reduced to one of its operands.
    BinaryOperatorDeletion in [C, Cpp, Python, Java] {
        OPERAND_ONE_REMOVED = 3.0,
        CLAUSE_REMOVED = 4.5,
        RIGHT_OPERAND_REMOVED = 5.0,
        STREAM_ITEM_REMOVED = 5.5,
        LEFT_OPERAND_REMOVED = 6.0,
    }
    /// Two operands, indices, arguments or branches in each other's place.
    OperandSwap in [C, Cpp, Python, Java] {
        INDICES_SWAPPED = 3.5,
        ARGUMENTS_SWAPPED = 4.0,
        PRINTED_VALUES_REVERSED = 4.0,
        BRANCHES_SWAPPED = 4.0,
        STREAM_ITEMS_SWAPPED = 4.0,
        CLAUSES_SWAPPED = 5.0,
        OPERANDS_SWAPPED = 6.0,
    }
    /// Parentheses put in or taken out.
    PrecedenceChange in [C, Cpp, Python, Java] {
        LEFT_PARENTHESIZED = 4.5,
        RIGHT_PARENTHESIZED = 5.5,
        PARENTHESES_REMOVED = 6.0,
    }

    // Strings and tables.

    /// A literal changed in the way that the wrong output differs from the right one.
    OutputGuidedReplacement in [C, Cpp, Python, Java] {
        /// The literal also has the characters around the difference.
        CORRECTION_IN_CONTEXT = 1.0,
        BARE_CORRECTION = 3.0,
        CORRECTION_AFTER_FORMAT = 3.0,
        CORRECTION_BEFORE_FORMAT = 3.5,
        MISSING_TEXT_ANYWHERE = 5.0,
    }
    /// The precision, width or padding that the numbers of the right output have.
    NumberStyleChange in [C, Cpp, Python, Java] {
        NUMBERS_RESTYLED = 1.0,
        ONE_NUMBER_RESTYLED = 2.0,
        PRECISION_GIVEN = 2.0,
    }
    /// A format with the words and separators of the right output.
    FormatFitting in [C, Cpp, Python, Java] {
        LABEL_REMOVED = 2.0,
        FORMAT_FITTED = 2.2,
        SEPARATOR_FITTED = 2.5,
        ONE_VALUE_KEPT = 2.5,
        ONE_VALUE_DROPPED = 2.5,
    }
    /// One correction in all printed strings.
    CorrectionOfEveryPrint in [C, Cpp, Python, Java] {
        /// The cost of the single correction is added.
        CORRECTED_EVERYWHERE = 0.5,
        SLIP_EVERYWHERE = 3.0,
    }
    /// Prompts, or a print for debugging, taken out.
    PrintDeletion in [C, Cpp, Python, Java] {
        PROMPTS_REMOVED = 0.5,
        PRINT_REMOVED = 2.0,
    }
    /// A print of a line that the output lacks.
    PrintInsertion in [C, Cpp, Python, Java] {
        ELSE_PRINTED = 3.0,
        TEXT_PRINTED = 4.5,
        VALUE_PRINTED = 5.0,
    }
    /// One string or character for another.
    StringReplacement in [C, Cpp, Python, Java] {
        OTHER_LETTER_CASE = 4.5,
        LITERAL_FROM_ELSEWHERE = 5.0,
        OTHER_CHARACTER = 5.0,
    }
    /// A space or a line end put into a string, taken out, or replaced by the other.
    WhitespaceChange in [C, Cpp, Python, Java] {
        WHITESPACE_APPENDED = 4.0,
        WHITESPACE_REMOVED = 4.0,
        WHITESPACE_PREPENDED = 5.0,
        SPACE_FOR_LINE_END = 5.0,
    }
    /// One conversion for another in a format of `printf` or `scanf`.
    FormatReplacement in [C, Cpp, Python, Java] {
        SPACE_BEFORE_EVERY_CHARACTER = 3.0,
        USUAL_FORMAT_CHANGE = 3.5,
        CHARACTER_SKIPPED = 4.0,
        REVERSE_FORMAT_CHANGE = 4.5,
    }
    /// A separator printed between the items of a loop, and not after each.
    TrailingSeparatorRemoval in [C, Cpp, Python, Java] {
        NO_SEPARATOR_AFTER_LAST = 3.5,
        EMPTY_LINES_MOVED_TO_HEADING = 2.0,
        EMPTY_LINE_MOVED_TO_FRONT = 4.5,
    }
    /// Two cases of a choice with each other's label.
    LabelSwap in [C, Cpp, Python, Java] {
        LABELS_SWAPPED = 5.0,
    }
    /// The entries of a constant table in another order, or with the opposite signs.
    TablePermutation in [C, Cpp, Python, Java] {
        LONGEST_TABLE_REORDERED = 1.0,
        SHORT_TABLE_REORDERED = 3.0,
        TABLES_SWAPPED = 3.5,
        TABLE_NEGATED = 4.5,
    }

    // Declarations.

    /// A larger size for an array.
    ArrayEnlargement in [C, Cpp, Java] {
        SLIGHTLY_LARGER_ARRAY = 3.5,
        LARGER_ARRAY = 4.0,
        FAR_LARGER_ARRAY = 5.0,
    }
    /// A wider integer type.
    TypeWidening in [C, Cpp, Java] {
        INT_FOR_SMALL_TYPE = 5.0,
        EVERY_INT_LONG = 7.0,
        ONE_INT_LONG = 8.0,
    }
    /// Real numbers for integers, and formats that agree with the types.
    RealTypeChange in [C, Cpp, Java] {
        FORMATS_FOR_TYPES = 1.0,
        CAST_BEFORE_DIVISION = 2.5,
        EVERY_INTEGER_REAL = 3.0,
        ONE_INTEGER_REAL = 3.5,
        OTHER_REAL_TYPE = 4.0,
    }
    /// A running maximum or minimum that starts beyond every value.
    ExtremeInitialization in [C, Cpp, Python, Java] {
        EXTREME_START = 3.0,
        /// It started from another variable, which may well be one of the values.
        EXTREME_FOR_VARIABLE = 4.5,
    }
    /// A reference for a copy, or the reverse.
    ReferenceChange in [Cpp] {
        REFERENCE_TO_OBJECT = 2.5,
        REFERENCE_TO_NUMBER = 5.0,
        COPY_FOR_REFERENCE = 5.0,
    }
    /// An initial value for a local variable that has none.
    InitializerInsertion in [C, Cpp, Java] {
        /// Every variable that is read before it is set.
        ALL_INITIALIZED = 1.5,
        INITIALIZED = 3.0,
    }
    /// A variable that lives for a longer or a shorter time.
    ScopeChange in [C, Cpp, Python, Java] {
        /// An assignment for a declaration that hides an outer variable.
        SHADOWING_REMOVED = 2.5,
        STATIC_REMOVED = 3.0,
        DECLARED_GLOBAL = 3.0,
        DECLARED_BEFORE_LOOP = 5.0,
    }
    /// One more index for a table of states, or one more part in the keys of a set.
    DimensionInsertion in [C, Cpp, Python, Java] {
        NEW_DIMENSION = 1.5,
    }

    // Statements.

    /// SDL: a statement taken out.
    StatementDeletion in [C, Cpp, Python, Java] {
        STATEMENT_DELETED = 3.5,
        COMPOUND_DELETED = 5.0,
        PAIR_DELETED = 6.0,
    }
    /// A statement moved to another place nearby.
    StatementMove in [C, Cpp, Python, Java] {
        /// Two declarations whose values are read in the wrong order.
        DECLARATIONS_SWAPPED = 3.5,
        STATEMENT_MOVED = 4.0,
        COMPOUND_MOVED = 5.5,
        PAIR_MOVED = 7.5,
    }
    /// A copy of a statement from elsewhere, perhaps with one variable replaced.
    StatementCopy in [C, Cpp, Python, Java] {
        STATEMENT_COPIED = 5.0,
        NEIGHBOUR_COPIED_AND_RENAMED = 5.5,
        COMPOUND_COPIED = 6.0,
        COPIED_AND_RENAMED = 8.0,
    }
    /// The semicolon of `if (…);` or `for (…);` taken out.
    EmptyBodyRemoval in [C, Cpp, Java] {
        EMPTY_BODY_REMOVED = 0.5,
    }
    /// `while` for `if`, or the reverse.
    IfWhileReplacement in [C, Cpp, Python, Java] {
        WHILE_FOR_IF = 3.5,
        IF_FOR_WHILE = 4.5,
    }
    /// The body of an `if` without its condition.
    GuardDeletion in [C, Cpp, Python, Java] {
        GUARD_DELETED = 5.5,
    }
    /// An `else` in front of the statement that follows an `if`.
    ElseInsertion in [C, Cpp, Python, Java] {
        ELSE_BEFORE_IF = 3.5,
        ELSE_BEFORE_STATEMENT = 5.0,
    }
    /// The opposite comparison for the `else` of `if (a > b)`, so that neither branch takes a tie.
    ElseGuardInsertion in [C, Cpp, Python, Java] {
        ELSE_WITHOUT_TIE = 4.5,
    }
    /// A statement that finishes each item in a loop, repeated after it for the last one.
    LastItemInsertion in [C, Cpp, Python, Java] {
        LAST_ITEM_FINISHED = 4.0,
    }
    /// An `else` taken out, or `if` for `elif`.
    ElseDeletion in [C, Cpp, Python, Java] {
        ELSE_DELETED = 4.0,
    }
    /// A counting loop that runs the other way.
    LoopReversal in [C, Cpp, Python, Java] {
        LOOP_REVERSED = 4.5,
        RANGE_REVERSED = 5.0,
    }
    /// One more clause in a condition. The clause's own cost, from the list below, is added.
    ClauseInsertion in [C, Cpp, Python, Java] {
        SAME_CONNECTOR = 0.0,
        OR_ADDED = 1.0,
        AND_ADDED_TO_OR = 2.0,
    }
    /// A new `if` around a statement, or one that jumps past it. The clause's own cost is added.
    GuardInsertion in [C, Cpp, Python, Java] {
        GUARD_AROUND = 2.0,
        GUARD_THAT_CONTINUES = 2.0,
        GUARD_THAT_RETURNS = 2.0,
        GUARD_THAT_BREAKS = 3.5,
    }
    /// A `break`, `continue` or `return` at the end of a block.
    JumpInsertion in [C, Cpp, Python, Java] {
        BREAK_AFTER_CASE = 1.5,
        BREAK_INSERTED = 3.5,
        CONTINUE_INSERTED = 4.0,
        RETURN_INSERTED = 5.0,
    }
    /// A `break` that leaves the loop around its own too.
    OuterBreakInsertion in [C, Cpp, Python, Java] {
        /// A result has just been stored, which the outer loop may then overwrite.
        BREAK_AFTER_RESULT = 1.5,
        BREAK_OF_TWO_LOOPS = 4.0,
        BREAK_OF_SWITCH_AND_LOOP = 7.0,
    }
    /// A `return` of a result, or one that waits for the end of its loop.
    ReturnInsertion in [C, Cpp, Python, Java] {
        RETURN_FOR_PRINT = 2.0,
        RETURN_AFTER_LOOP = 2.5,
        VALUE_RETURNED = 3.0,
        VARIABLE_RETURNED = 3.5,
        LENGTH_RETURNED = 4.0,
    }
    /// A call around a value, such as `abs`.
    CallInsertion in [C, Cpp, Python, Java] {
        SORTED_DOWNWARDS = 3.5,
        ABSOLUTE_DIFFERENCE = 4.0,
        RESULT_CONVERTED = 6.0,
    }
    /// A test for the end of the input, of a line, of a word or of a string.
    EndTestInsertion in [C, Cpp] {
        END_TEST_ADDED = 2.5,
        OTHER_END_TESTED = 3.0,
        BREAK_AT_END = 3.5,
    }
    /// A test that a character is a digit or a letter, before it is converted as one.
    CharacterTestInsertion in [C, Cpp] {
        CHARACTER_RANGE_TESTED = 3.5,
    }
    /// The value of a digit for its character code.
    DigitConversion in [C, Cpp] {
        DIGIT_FOR_CODE = 3.5,
    }
    /// A `'\0'` after the characters that a loop has stored.
    TerminatorInsertion in [C, Cpp] {
        STRING_TERMINATED = 2.5,
    }
    /// A statement that sets a variable back to its start, or empties a container.
    ResetInsertion in [C, Cpp, Python, Java] {
        /// At the start of a function or of a loop's body, or in front of a loop.
        RESET_AT_START = 4.0,
        RESET_AT_END = 5.0,
        RESET_ELSEWHERE = 6.0,
    }
    /// A statement that counts up or down, or that pops or reverses a container.
    UpdateInsertion in [C, Cpp, Python, Java] {
        POP_AFTER_USE = 3.0,
        REVERSE_AFTER_LOOP = 3.5,
        COUNT_AT_END = 4.0,
        /// Values that were just read may count from 1 where the program counts from 0.
        TWO_INPUTS_DECREMENTED = 4.5,
        INPUTS_DECREMENTED = 5.0,
        COUNT_ELSEWHERE = 5.5,
        POP_ELSEWHERE = 6.0,
        REVERSE_ELSEWHERE = 6.0,
    }
    /// An assignment of a constant to an element, or of one variable to a similar one.
    AssignmentInsertion in [C, Cpp, Python, Java] {
        ELEMENT_ASSIGNED = 5.0,
        OBJECT_ASSIGNED = 5.5,
        VARIABLE_ASSIGNED = 7.0,
    }
    /// A statement that skips the rest of an input line.
    InputSkipInsertion in [C, Cpp, Python, Java] {
        SKIP_AFTER_READING = 3.5,
        SKIP_ELSEWHERE = 6.0,
    }
    /// A statement that prints a line end.
    LineEndInsertion in [C, Cpp, Python, Java] {
        EMPTY_LINE_BEFORE_HEADING = 2.5,
        LINE_END = 5.0,
        LINE_END_BETWEEN_CASES = 5.5,
    }

    // The pitfalls of each language.

    /// A copy of a list or an array for a second name of the same one.
    CopyInsertion in [Python, Java] {
        /// A comprehension for `[[0] * m] * n`, whose rows are all one list.
        SEPARATE_ROWS = 1.0,
        SHALLOW_COPY = 4.0,
        COPY_OF_ROWS = 5.0,
    }
    /// A comparison of contents for one of addresses, or the opposite sense of `strcmp`.
    ContentComparison in [C, Cpp, Java] {
        EQUALS_FOR_OBJECTS = 1.5,
        STRCMP_FOR_OPERATOR = 2.0,
        STRCMP_NEGATED = 3.0,
        EQUALS_FOR_UNKNOWN_TYPES = 6.0,
    }
    /// Another way to read the input, or to trim, split or convert what was read.
    InputCallChange in [C, Cpp, Python, Java] {
        EVERY_ADDRESS_FOR_SCANF = 1.5,
        READ_PARENTHESIZED = 1.5,
        /// `"%d%d"` for `"%d,%d"`.
        ONLY_CONVERSIONS_READ = 2.0,
        LINE_END_CUT = 3.5,
        LINE_FOR_WORD = 3.5,
        ADDRESS_FOR_SCANF = 2.0,
        EOF_TESTED_IN_LOOP = 2.0,
        ONLY_LINE_END_STRIPPED = 2.5,
        NOT_TRIMMED = 3.0,
        INPUT_STRIPPED = 3.5,
        INPUT_AS_INTEGER = 3.5,
        WHOLE_LINE_READ = 4.0,
        SPLIT_AT_WHITESPACE = 4.0,
        INPUT_TRIMMED = 4.5,
        EOF_TESTED_ELSEWHERE = 9.0,
    }
    /// Other arguments for a library function that is often called wrongly.
    LibraryArgumentChange in [C, Cpp, Python] {
        MEMSET_OF_WHOLE_ARRAY = 2.0,
        POP_FROM_FRONT = 2.5,
        RANGE_SHIFTED = 4.0,
        RANGE_WITHOUT_ZERO = 4.5,
        PRINT_WITHOUT_LINE_END = 4.5,
    }
    /// A result that is `None` or is thrown away, as in `x = x.append(e)`.
    NoneResultRepair in [Python] {
        NONE_NOT_ASSIGNED = 0.5,
        METHOD_CALLED = 1.0,
        OBJECT_FOR_NONE = 1.5,
        RESULT_KEPT = 1.5,
        ITEM_APPENDED = 3.0,
    }
    /// A sequence reversed by a slice, or without its slice.
    SliceChange in [Python] {
        REVERSAL_REMOVED = 4.0,
        SEQUENCE_REVERSED = 5.5,
        SLICE_REMOVED = 5.5,
    }
    /// `int main` for `void main`.
    MainTypeReplacement in [C, Cpp] {
        INT_MAIN = 0.0,
    }
    /// `return 0` in `main`, which has returned its result.
    ExitStatusReplacement in [C, Cpp] {
        SUCCESS_RETURNED = 1.0,
        RESULT_PRINTED = 2.0,
    }

    /// The same change in several places. The cost of the single change is added.
    HigherOrderMutation in [C, Cpp, Python, Java] {
        REPEATED_IN_EQUAL_EXPRESSIONS = 1.0,
        REPEATED_IN_ONE_LINE = 1.5,
        REPEATED_IN_SIMILAR_EXPRESSIONS = 2.0,
        REPEATED_IN_LIKE_STATEMENTS = 2.0,
        /// Several new statements may only make up for one wrong expression.
        INSERTED_AT_LIKE_STATEMENTS = 3.5,
    }
    /// Every occurrence of one number changed together.
    SharedConstantReplacement in [C, Cpp, Python, Java] {
        CAPACITY_RAISED = 3.0,
        CAPACITY_RAISED_FAR = 3.5,
        EVERY_COPY_ADJACENT = 4.5,
    }

    // Edits that a right program suggests.

    /// A donor's number, character or printed string.
    DonorLiteral in [C, Cpp, Python, Java] {
        TEXT_OF_DONOR = 4.0,
        NUMBER_OF_DONOR = 4.0,
        CHARACTER_OF_DONOR = 4.0,
    }
    /// A donor's condition, value or statement, in the program's own names.
    DonorFragment in [C, Cpp, Python, Java] {
        FRAGMENT_OF_DONOR = 4.0,
        STATEMENT_OF_DONOR = 5.5,
    }
}

// Surcharges, which are added to the costs above. A negative one is a discount.

/// A loop that counts away from its bound never runs, which is a poor way to delete it.
pub(super) const LOOP_NEVER_RUNS: f32 = 4.0;
/// A renaming covers the body of a statement as well as its header.
pub(super) const RENAMED_IN_BODY: f32 = 1.5;
/// For each entry that moves in a short table.
pub(super) const PER_ENTRY_OF_SHORT_TABLE: f32 = 0.5;
/// For each entry that moves in a table of the greatest length, which has many more orders.
pub(super) const PER_ENTRY_OF_LONGEST_TABLE: f32 = 1.5;
/// One use of a table has no variable for the new index, and gets 0.
pub(super) const GUESSED_INDEX: f32 = 1.5;
/// For each doubling of the lines that a statement moves just into or out of a block.
pub(super) const PER_DOUBLING_ACROSS_BLOCK: f32 = 0.2;
/// For each doubling of the lines that a statement moves in any other way.
pub(super) const PER_DOUBLING_OF_MOVE: f32 = 0.8;
/// A copied statement comes from another function.
pub(super) const FROM_OTHER_FUNCTION: f32 = 1.0;
/// For each line between a new assignment and the use of its element.
pub(super) const PER_LINE_TO_ELEMENT: f32 = 0.3;
/// A change is repeated in only two neighbours among its copies.
pub(super) const ONLY_TWO_COPIES: f32 = 1.0;
/// A fault is mended in all its copies, of which the tests may reach only one.
pub(super) const ALL_AT_ONCE: f32 = -0.1;
/// A counter goes on by more than 1.
pub(super) const LONGER_STEP: f32 = 2.0;
/// `float` is chosen, and not `double`.
pub(super) const LESS_PRECISE: f32 = 0.3;
/// For each likelier end that a test could be missing.
pub(super) const PER_RARER_END: f32 = 0.3;

// Surcharges for a donor's fragment.

/// For each token in which it differs from the code that it replaces.
pub(super) const PER_DIFFERING_TOKEN: f32 = 0.35;
/// For each variable whose role has nothing in common with that of the donor's.
pub(super) const PER_UNLIKE_ROLE: f32 = 1.0;
/// A new statement has only one neighbour of the kind that it has in the donor.
pub(super) const OTHER_NEIGHBOUR: f32 = 1.0;

// Surcharges for one variable in the place of another.

/// The names are not alike as `x` and `y` are, or `x` and `nx`.
pub(super) const UNLIKE_NAMES: f32 = 1.0;
/// The declarations are more than a line apart.
pub(super) const DECLARED_APART: f32 = 1.0;
/// The types are written differently.
pub(super) const OTHER_TYPE: f32 = 1.0;

// Surcharges for a new reset or update.

/// The surrounding block does not use the variable.
pub(super) const NOT_USED_NEARBY: f32 = 1.5;
pub(super) const COUNTING_DOWN: f32 = 1.0;
pub(super) const RESET_TO_INITIAL_VALUE: f32 = -0.5;
pub(super) const RESET_BY_CALL: f32 = 2.0;
pub(super) const RESET_TO_ONE: f32 = 1.0;
pub(super) const RESET_TO_MINUS_ONE: f32 = 2.5;
pub(super) const FILLED_WITH_MINUS_ONE: f32 = 1.5;
pub(super) const FILLED_WITH_INFINITY: f32 = 2.0;
pub(super) const QUEUE_EMPTIED: f32 = -0.5;

// The cost of a new clause, which is added to that of a clause insertion or a guard insertion.

/// A variable that is only ever true or false.
pub(super) const FLAG_TEST: f32 = 5.0;
/// A test of an upper edge, turned into one of the edge at 0.
pub(super) const OPPOSITE_EDGE_TEST: f32 = 5.0;
/// A comparison from the same line, with similar variables.
pub(super) const ANALOGOUS_TEST: f32 = 5.0;
pub(super) const NEGATED_ANALOGOUS_TEST: f32 = 6.0;
/// One value, compared with something.
pub(super) const VALUE_TEST: f32 = 5.7;
/// Two values, such as a row and a column, compared with the same thing.
pub(super) const PAIR_TEST: f32 = 6.0;
/// A test from elsewhere in the program.
pub(super) const COPIED_TEST: f32 = 6.5;
pub(super) const NEGATED_COPIED_TEST: f32 = 7.0;

// Surcharges for what a new clause compares.

/// An index is likelier than other values to need a test of its range.
pub(super) const USED_AS_INDEX: f32 = -1.2;
pub(super) const USED_IN_OTHER_LINE: f32 = 0.5;
pub(super) const USED_IN_OTHER_STATEMENT: f32 = 1.5;
pub(super) const EQUAL_TO_ZERO: f32 = 1.0;
pub(super) const GREATER_THAN_ONE: f32 = 1.0;
pub(super) const AGAINST_BOUND: f32 = 1.0;
/// A new jump that skips all but one value of a variable mostly fits the tests by chance.
pub(super) const SPECIAL_CASE_SKIPPED: f32 = 1.0;
pub(super) const AGAINST_LITERAL: f32 = 2.5;
pub(super) const AGAINST_OTHER_VALUE: f32 = 2.5;
