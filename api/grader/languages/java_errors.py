"""The errors of Java programs that are wrong on every platform and version."""

import re
from difflib import get_close_matches

from api.grader.running.endings import MISSING_LIBRARY, ErrorPatterns

_FAULT = re.compile(
    r"[^:]* expected|reached end of file|illegal (start of|character: '(\\u20[12]|.'))|unclosed"
    r"|not a statement|'\w+' without|orphaned|empty character literal|invalid method declaration"
    r"|variable \w+ might|missing (return|method body)|unreachable|unreported exception"
    r"|exception \S+ is never thrown|.* is already defined|non-static|incompatible types"
    r"|incomparable|bad operand|unexpected type|array required|\w+ cannot be dereferenced"
    r"|cannot assign|(break|continue) outside|duplicate case|.* has private access|'void' type"
    r"|(constructor|method) \w+ in class (?!Random|String|Math)\w+ cannot be applied"
    r"|no suitable method found for print|variable declaration not allowed"
    r"|local variables referenced|package (java\.\w+|system) does not exist|class \w+ is public"
)
_UNKNOWN = re.compile(
    r"symbol: +(\w+) ([\w$]+).*(?:\n +location: .*?([\w$\[\]]+)(?:<.*>)?$)?", re.M
)
_USUAL_TYPES = {"Scanner", "Random", "ArrayList", "List", "Arrays", "HashMap", "Map", "JOptionPane"}
_UNCHANGING = {"Scanner", "PrintStream", "System", "JOptionPane"}
"""Types to which no later Java has added anything that a beginner calls."""
_USUAL_METHODS = (
    *("parseInt", "parseDouble", "valueOf", "toString", "nextInt", "nextDouble", "nextBoolean"),
    *("random", "abs", "max", "min", "equals", "equalsIgnoreCase", "toLowerCase", "toUpperCase"),
    *("charAt", "substring", "contains", "trim", "length", "size", "isEmpty", "add", "get"),
)
"""No later Java has a name that is one of these with a slip in it."""
_MIXED_UP = {"length", "lenght", "size"}


def is_fault(output: str, code: str) -> bool:
    """Whether javac's first error is wrong in every Java. The others may only follow from it."""
    first = [*output.split(": error: "), ""][1]
    if not first.startswith("cannot find symbol") or not (unknown := _UNKNOWN.search(first)):
        return bool(_FAULT.match(first))
    kind, name, place = unknown.groups(default="")
    own = set(re.findall(r"\b(?:class|enum|record|interface)\s+([\w$]+)", code))
    if place in _UNCHANGING or place.endswith("]") or name in _USUAL_TYPES:
        return True
    usual = [each.lower() for each in _USUAL_METHODS]
    is_slip = name not in _USUAL_METHODS and get_close_matches(name.lower(), usual, cutoff=0.85)
    if name in _MIXED_UP or (kind == "method" and is_slip):
        return True
    if kind == "class" and name.capitalize() in _USUAL_TYPES:
        return True
    if kind != "method" and name[0].isupper():
        # A later Java or the course may provide it, unless it is a slip for a known class.
        slips = get_close_matches(name, _USUAL_TYPES | {"String", "System"}, cutoff=0.8)
        return place in own and (bool(slips) or (kind == "variable" and f"{name}." not in code))
    return not place or place in own


def absent_class(output: str, code: str) -> str | None:
    """Return the class that javac's first error could not find, unless its name is a slip."""
    first = [*output.split(": error: "), ""][1]
    unknown = _UNKNOWN.search(first) if first.startswith("cannot find symbol") else None
    if not unknown or unknown[1] == "method" or is_fault(output, code):
        return None
    is_imported = f".{unknown[2]};" in code or f"{unknown[3]}.{unknown[2]}" in code
    return unknown[2] if unknown[2][0].isupper() and not is_imported else None


ERRORS = ErrorPatterns(
    is_build_fault=is_fault,
    crash_report=r'Exception in thread "[^"]+" (.+)',
    crash_faults=(
        r"java\.(lang|util)\.(StackOverflowError|UnsupportedOperationException$|("
        r"Arithmetic|\w*IndexOutOfBounds|NegativeArraySize|NullPointer|ClassCast|\w*Format\w*"
        r"|InputMismatch|NoSuchElement|EmptyStack|ConcurrentModification"
        r"|IllegalState|IllegalArgument|Runtime)?Exception(?!: javax?\.(io|nio|sound)))"
    ),
    missing={
        r"\A.*error: package ((?!java\.)[a-z][\w.]*) does not exist\n\s*import": MISSING_LIBRARY,
        r"preview feature|not supported in -source": (
            "It needs a later Java than the one installed."
        ),
        r"UnsatisfiedLinkError|during initialization of VM|\AError: .*[Mm]ain (class|method)": (
            "Java did not start it."
        ),
    },
    local_calls=r'\b(getenv|getResource\w*|listFiles)\b|split\("(\\{4}|\\r\\n)"\)',
)
