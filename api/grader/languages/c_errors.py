"""Read a C or C++ compiler's errors, and list those that are wrong on every platform."""

import re
from difflib import get_close_matches
from pathlib import Path

from api.grader.languages.language import bare_code
from api.grader.running.endings import ErrorPatterns

MISSING_HEADER = "It needs the header `{}`, which was not handed in and is not installed here."

_SYNTAX = re.compile(
    r"expected |missing terminating|'else' without|stray '[^\\]|extended character [\u2018-\u201d]"
    r"|a function-definition is not allowed|unterminated comment|invalid preprocessing directive"
)
_MISUSE = re.compile(
    r"too (few|many) arguments|redeclaration|redefinition|conflicting (declaration|types)"
    r"|lvalue required|(break|continue) statement not within|duplicate case|case label"
    r"|jump to case label|assignment of read-only|invalid operands|invalid types|subscripted value"
    r"|'(struct|class) \w+'.* has no member|.* is private within|switch quantity not an integer"
    r"|(cannot|could not) convert .*'(std::string|std::__cxx11::string)'.*'(int|char|bool)'"
    r"|invalid conversion from '(const )?char\*' to '(int|char)'|ISO C\+\+ forbids comparison"
    r"|invalid conversion from '(int|char)' to '(const )?char\*'"
    r"|void value not ignored|assignment to expression with array type"
)
# What Visual Studio, Turbo C++ or an older GCC takes, and today's GCC only with -fpermissive.
_TAKEN_ELSEWHERE = re.compile(
    r"extra qualification|address of (temporary|rvalue)|loses precision|return-statement with"
    r"|with no type|depend on a template|changes meaning|for .for. scoping|default argument given"
    r"|after previous specification|static data member|.extern. and later .static|jump to label"
)
_WRONG_OPERATOR = re.compile(
    r"no match for 'operator(>>'.*ostream|<<' \(operand types are 'std::(basic_)?istream"
    r"|[=!]=' \(operand types are 'std::string'.* and '(char|int)'\))"
)
_OTHER_COMPILERS = re.compile(
    r"\b(__\w+|_[A-Z]\w+|for each|constexpr|typeof|export|import|module|consteval|gcnew|_?asm"
    r"|concept|requires|enum \w+ ?:|this \w+"
    r"|(un)?signed \w+ ?\(|long long ?\(|[A-Z]{4,} +\w+ *\()|\[\[|\^|\d'\d"
)
"""What another compiler or standard may accept. A line that has it is given the doubt."""
_UNKNOWN = re.compile(
    r"(?:(?=.* (?:was not declared|undeclared|does not name a type))|use of undeclared identifier "
    r"|unknown type name |undefined reference to )['`]([\w:]+)"
)
_NO_SUCH_HEADER = r"fatal error: '?(.+?)(: No such file|' file not found)"
_USUAL_NAMES = ("cout", "cin", "endl", "string", "vector", "printf", "scanf", "srand", "return")
_COMMON_HEADERS = ("stdio.h", "stdlib.h", "iostream", "iomanip", "cstdlib", "time.h", "string.h")


def is_syntax(output: str) -> bool:
    """Whether the first error is one of syntax, which every compiler would report."""
    first = _first_error(output)
    line = [*first.split("\n"), ""][1].partition("|")[2]
    return bool(_SYNTAX.match(first)) and not _OTHER_COMPILERS.search(bare_code(line))


def is_taken_elsewhere(output: str) -> bool:
    """Whether GCC refused something that another compiler takes, and nothing that none does."""
    refused = re.findall(r"error: (.*) \[-fpermissive\]", output)
    return bool(refused) and all(map(_TAKEN_ELSEWHERE.search, refused))


def blames(output: str, unit: Path) -> bool:
    """Whether an error is in this file, in one that it includes, or in linking it."""
    path, name = re.escape(str(unit)), re.escape(unit.name)
    return bool(
        re.search(
            rf"(^|from ){path}:\d+(:\d+: (fatal )?error|[:,]$)|(^|ld: ){name}:\(", output, re.M
        )
    )


def linker_needs(code: str, output: str) -> bool:
    """Whether the linker reports as undefined a name that is in this code."""
    names = re.findall(r"(?:undefined reference to `|^  \"_?)(?:\w+::)*~?(\w+)", output, re.M)
    return any(re.search(rf"\b{name}\b", code) for name in names)


def missing_header(output: str) -> str | None:
    """Return the header that was not found, unless it looks like a common one misspelt."""
    found = re.search(_NO_SUCH_HEADER, output)
    if found and not get_close_matches(found[1], _COMMON_HEADERS, cutoff=0.8):
        return found[1]
    return None


def _first_error(output: str) -> str:
    """Return the first error with its notes, or "" if it is not in the student's own files."""
    output = re.sub("[\u2018\u2019]([^\u2018\u2019\n]+)[\u2018\u2019]", r"'\1'", output)
    found = re.search(
        r"^(?!stand_ins|extras|/usr/(?!bin/ld)).*?(?:error: |(?=undefined reference))", output, re.M
    )
    if not found or "error: " in output[: found.start()]:
        return ""
    return re.split(r"\n.*error: ", output[found.end() :])[0]


def _is_fault(output: str, code: str) -> bool:
    """Whether the first error is one that every compiler and library would give."""
    first = _first_error(output)
    if unknown := _UNKNOWN.match(first):
        return _is_own_mistake(unknown[1].rpartition(":")[2], bare_code(code))
    # Where a library's declaration is at odds with the code, another library's may not be.
    is_all_its_own = not re.search(
        r"^(/|stand_ins|extras|<built-in>|In file included)", first, re.M
    )
    return is_syntax(output) or bool(
        _WRONG_OPERATOR.match(first) or (is_all_its_own and _MISUSE.match(first))
    )


def _is_own_mistake(name: str, code: str) -> bool:
    """Whether an unknown name is the student's own mistake, and not some other library's."""
    declared = re.findall(r"\b(?!return\b|else\b|do\b|case\b)\w+[ \t*&]+(\w+) *[(=;,\[]", code)
    if name in declared or name.lower() in _USUAL_NAMES:
        return True
    if re.search(r"^_|_[st]$|^[A-Z\d_]+$|^w?c(printf|scanf)", name):
        return False
    is_call_or_type = re.search(rf"\b{name}(\s*[(<:]|[ \t*&]+[A-Za-z_])", code)
    if name[0].islower() and not is_call_or_type:
        return True
    return bool(get_close_matches(name[:80], {*declared, *_USUAL_NAMES}, cutoff=0.85))


ERRORS = ErrorPatterns(
    is_build_fault=_is_fault,
    crash_report=r"terminate called after throwing an instance of '(.+)'",
    crash_faults=(
        r"a segmentation fault|an arithmetic error"
        r"|std::(out_of_range|invalid_argument|length_error)"
    ),
    missing={
        _NO_SUCH_HEADER: MISSING_HEADER.format(r"\1"),
        r"multiple definition|duplicate symbol": "Its files may not all belong to one program.",
    },
    local_calls=r"\b(fopen(_s)?|freopen|getenv|_?popen)\b",
)
