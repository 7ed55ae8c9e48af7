"""Telling an answer that has not been written from one that is wrong."""

import ast
import inspect
import linecache
import textwrap
import tokenize
from typing import Any


def is_blank(value: Any) -> bool:
    """Whether this is `...`, or a function whose body does nothing."""
    if not inspect.isfunction(value):
        return value is Ellipsis
    code = value.__code__
    if code.co_names:
        return False
    lines = linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :]
    try:
        function = ast.parse(textwrap.dedent("".join(inspect.getblock(lines)))).body[0]
    except (SyntaxError, IndexError, tokenize.TokenError):
        return False
    return isinstance(function, ast.FunctionDef) and all(map(_does_nothing, function.body))


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None):
            return True
        case ast.Return(ast.Constant(value)) | ast.Assign(value=ast.Constant(value)):
            return value is None or value is Ellipsis
    return False
