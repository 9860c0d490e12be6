"""Adapt Python that was written for a later version, for Windows, or in an IDE."""

import ast
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial

from api.grader.languages.language import Source, swapped

_SWAPS = {
    r"\A((?:.*\n)?[ \t]*#.*)coding[:=]": r"\1",  # The file is now in UTF-8.
    r"^[!%]pip\b": r"# \g<0>",  # Colab leaves these in when it exports.
    # The standard library takes any module named msvcrt to mean that it is on Windows.
    r"^([ \t]*)import ((?:\w+, *)*)msvcrt\b(?! as)": r"\1import \2windows_keys as msvcrt",
    r"^([ \t]*(?:from|import)) msvcrt\b": r"\1 windows_keys",
    r"""\bopen\( *["']/dev/u?random["']""": "open(__import__('parlour_chance').noise_file()",
    r"^([ \t]*)from ctypes import windll$": r"\1pass",
    r"\b(ctypes\.)?windll\.kernel32\b": "__import__('unittest.mock').mock.MagicMock()",
}
# A string that is never closed still matches, so that the text after it is searched only once.
_STRING = "|".join(
    rf"r?{quote * 3}(?:\\.|[^\\])*?(?:{quote * 3}|\\?\Z)|r?{quote}(?:\\.|[^{quote}\\\n])*+{quote}?"
    for quote in "\"'"
)
_SHORT_STRING = "|".join(
    rf"(?:\b[fFbr])?{quote}(?:\\.|[^{quote}\\\n]){{0,200}}+{quote}" for quote in "\"'"
)
_FIELD = rf"""\{{(?:{_SHORT_STRING}|[^{{}}"'\n]|\{{[^{{}}\n]*+\}}){{0,200}}+\}}"""
_TOKEN = re.compile(
    rf"""#[^\n]*|(?P<f>\b(?i:f|rf|fr)(?P<quote>\"\"\"|'''|"|')"""
    rf"(?:\\[^{{]|\{{\{{|{_FIELD}|(?!(?P=quote)).)*+(?P=quote)?)|{_STRING}",
    re.DOTALL,
)


def adapted(source: Source, program: Sequence[Source], version: tuple[int, ...]) -> str:
    """Return one file of a program as this version of Python can run it."""
    code = _with_older_f_strings(source.text) if version < (3, 12) else source.text
    return _with_optional_imports(swapped(code, _SWAPS), program)


def _with_older_f_strings(code: str) -> str:
    """Rewrite the f-strings that only Python 3.12 and later can read.

    Before that, a string in a field could have neither the f-string's quotes nor a backslash. Such
    a string is spelled as numbers instead, and an f-string gets the other kind of quotes.
    """

    def spelled(quote: str, string: re.Match[str]) -> str:
        if string[0][0] in "fF":
            other = "'" if quote == '"' else '"'
            return string[0] if other in string[0] else string[0].replace(quote, other)
        if quote in string[0] or "\\" in string[0]:
            with suppress(SyntaxError, ValueError, AttributeError):
                return f"(bytes({list(ast.literal_eval(string[0]).encode())}).decode())"
        return string[0]

    def mended(token: re.Match[str]) -> str:
        if not token["f"]:
            return token[0]
        return re.sub(
            rf"\{{\{{|{_FIELD}",
            lambda field: re.sub(_SHORT_STRING, partial(spelled, token["quote"]), field[0]),
            token[0],
        )

    return _TOKEN.sub(mended, code)


def _with_optional_imports(code: str, program: Sequence[Source]) -> str:
    """Let each unused import fail quietly. An IDE adds them as a name is being typed."""
    own = {part.removesuffix(".py") for source in program for part in source.path.parts}
    own.add("__future__")
    needed = {"*"}.union(*(_needed_names(source.text) for source in program))
    lines = code.split("\n")
    for statement in parsed(code).body:
        if statement.col_offset or not isinstance(statement, ast.Import | ast.ImportFrom):
            continue
        line = ast.unparse(statement)
        bound = {each.asname or each.name.partition(".")[0] for each in statement.names}
        is_alone = lines[statement.lineno - 1].partition("#")[0].split() == line.split()
        is_needed = bound & needed or own & set(re.findall(r"\w+", line))
        if is_alone and not is_needed:
            lines[statement.lineno - 1] = f"exec('try: {line}\\nexcept Exception: pass')"
    return "\n".join(lines)


@lru_cache(maxsize=64)
def _needed_names(code: str) -> set[str]:
    """Return the names that the code uses, but for its own functions and plain variables."""
    nodes = list(ast.walk(parsed(code)))
    if not nodes[1:]:
        return set(re.findall(r"\w+", code))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    assigned |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    called = set(re.findall(r"\b(\w++)[.(]", code))
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    return {name.id for name in names} - defined - (assigned - called)


def parsed(code: str) -> ast.Module:
    """Return the code's syntax tree, which is empty if Parlour's own Python cannot read it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])
