"""Reads the file in argument 1, as the Python version in argument 2 would if there is one.

It reports errors and warnings in GCC's form.
"""

import ast
import sys
import warnings


def main(path: str, *version: str) -> int:
    with open(path, "rb") as file:
        source = file.read()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", SyntaxWarning)
        try:
            compile(source, path, "exec")
            if version and sys.version_info >= (3, 8):
                ast.parse(source, path, feature_version=(3, int(version[0].split(".")[1])))
        except (SyntaxError, ValueError) as error:
            line, text = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
            print(f"{path}:{line}: error: {type(error).__name__}: {text}", file=sys.stderr)
            return 1
    for warning in caught:
        if warning.category is SyntaxWarning:
            print(f"{path}:{warning.lineno}: warning: [syntax] {warning.message}", file=sys.stderr)
    return 0


sys.exit(main(*sys.argv[1:]))
