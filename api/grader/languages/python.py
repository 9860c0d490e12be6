"""Python, run by the interpreter that runs Parlour or by the one that the marker names."""

import re
import shlex
import site
import sys
from collections.abc import Sequence
from pathlib import Path

from api.grader.errors import Missing
from api.grader.intake.files import SOURCE_SUFFIXES, files_in
from api.grader.languages.compiling import build_error, compile_with
from api.grader.languages.language import STAND_INS, Language, Source, scripts
from api.grader.languages.python_dialects import adapted
from api.grader.running.endings import MISSING_LIBRARY, ErrorPatterns
from api.grader.running.program import Start
from api.grader.running.runtime import Runtime, of_python
from api.grader.running.workspace import Workspace

_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+([^#\n]+)", re.MULTILINE)
_RELATIVE_IMPORT = re.compile(r"^[ \t]*from[ \t]+\.", re.MULTILINE)
_NESTED_F_STRING = re.compile(r"""\{[^{}\n]{0,200}?\b[fF]["']""")
_QUIET_MODULES = {
    *("asyncio", "collections", "dataclasses", "datetime", "enum", "functools", "json", "math"),
    *("random", "re", "secrets", "string", "textwrap", "typing"),
}
"""Those that students commonly use, and whose import does nothing that a run should do itself."""
_OLDEST = (3, 7)
_CHECK = """import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")"""

_ERRORS = ErrorPatterns(
    is_build_fault=lambda output, code: bool(
        re.search(r"^(Syntax|Indentation|Tab)Error", output, re.M)
        and not ("f-string" in output and _NESTED_F_STRING.search(code))
    ),
    crash_report=r"Traceback \(most recent call last\):\n(?:[ \t].*\n)+(.+)",
    crash_faults=(
        r"(ZeroDivision|Index|UnboundLocal|Recursion|Assertion|Syntax|Indentation|Tab)Error"
        r"|StopIteration|Exception\b"
        r"|KeyError: (?!'[A-Z_]{4,}')"  # Capitals name a variable of the environment.
        r"|NameError: (?!name '(display|get_ipython|__file__|[A-Z]\w+(Error|Group))')"
        r"|AttributeError: ('(?!\w*Path'|_)\w+' object has no attribute "
        r"'(?!is_integer|remove(pre|suf)fix)"  # Later versions have these.
        r"|module .* '(?P<miscased>\w+)'\. Did you mean: '(?i:(?P=miscased))')"
        r"|ValueError($|: (invalid literal|could not convert|.*(empty|unpack|not in|[Ff]ormat "
        r"(code|spec))))"
        r"|TypeError: (can only concatenate|can't multiply|unsupported operand .* for [^|']"
        r"|'..?' not supported|'(?!type')\w+' object (is|does) not|'(?!float')\w+' object can"
        r"|.*(positional argument|indices must|argument must be|must be str|expected str"
        r"|has no len|not iterable|non-iterable|string formatting|format string|unhashable"
        r"|expected at most))"
    ),
    missing={
        r"ModuleNotFoundError: No module named '([\w.]+)'": MISSING_LIBRARY,
        r"Missing parentheses in call to 'print'|NameError: name '(raw_input|xrange|unicode)'": (
            "It is written for Python 2."
        ),
        r"attempted relative import": "It is part of a package whose top folder is missing.",
        # The line that is quoted above the error has what only another version takes.
        r"(?m)^ +(type \w+.* =|(def|class) \w+\[|except ?\*|except [\w.]+ ?,|match .+:$|.* <> "
        r"|.*(\(|= ?)t['\"]).*\n.*\nSyntaxError": "It is written for another version of Python.",
        r"(?m)^ +(def .*(: *\w|->)|\w+: \w|\) *->).*\n(.*\n)?NameError": (
            "Its annotations may need Python 3.14 or later."
        ),
        # Before 3.12 an f-string's field could not hold its own quotes, or go on to another line.
        r"(?m)^SyntaxError: f-string(: unmatched| expression part)"
        r"""|\bf["'].*\{([^\n}]*\bf["'].*|[^\n}"']*)\n.*\nSyntaxError""": (
            "Its f-strings may need Python 3.12 or later."
        ),
    },
    local_calls=r"""\b(getenv|environ\.get)\b|split\(["']\\\\["']\)""",
)


def environment(workspace: Workspace, main: Path = Path("main.py")) -> dict[str, str]:
    """Return the variables that make Python load the stand-ins and find the student's modules.

    Any folder above the main file may have been the root of their project.
    """
    stand_ins = workspace.copy_stand_ins(STAND_INS / "python")
    folders = [stand_ins, *(workspace.scratch / folder for folder in main.parents)]
    variables = {"PYTHONPATH": ":".join(map(str, folders)), "PYTHONUTF8": "1"}
    variables["PYTHONHASHSEED"] = "0"
    # What `pip install --user` put in the home folder is looked for from there.
    return variables | {"PYTHONUSERBASE": site.getuserbase()}


def _imports(source: Source) -> list[str]:
    return re.findall(r"\w+", " ".join(_IMPORT.findall(source.text)))


def _programs(sources: Sequence[Source]) -> list[list[Source]]:
    return scripts([source for source in sources if source.text.strip()], _imports)


def _preloaded(workspace: Workspace, sources: Sequence[Source]) -> str:
    """Return the standard modules that the host may import once for all runs."""
    files = (file.relative_to(workspace.source) for file in files_in(workspace.source))
    own = {Path(part).stem for file in files for part in file.parts}
    if own & sys.stdlib_module_names:  # A `random.py` of its own comes first, as it did at home.
        return ""
    return " ".join(sorted(_QUIET_MODULES & {name for each in sources for name in _imports(each)}))


def _build(workspace: Workspace, python: Runtime, sources: Sequence[Source]) -> Start:
    """Adapt the sources to this Python, and check the main file's syntax."""
    if python.release < _OLDEST:
        raise Missing(f"The grader needs Python 3.7 or later, and was given {python.version}.")
    main = sources[0]
    for source in sources:
        workspace.adapt(source.path, adapted(source, sources, python.release))
    # Any other file is checked when it is imported, if it ever is.
    check = [str(python.command), "-ISc", _CHECK, str(workspace.adapted / main.path)]
    if output := compile_with(workspace, check):
        raise build_error(workspace, output, main.text, _ERRORS)
    folder, arguments = main.path.parent, [f"./{main.path.name}"]
    if folder.name and _RELATIVE_IMPORT.search(main.text):
        folder, arguments = folder.parent, ["-m", f"{folder.name}.{main.path.stem}"]
    hosting = {"PARLOUR_HOST": _preloaded(workspace, sources)}  # See sitecustomize.py.
    change_folder = f"cd {shlex.quote(f'./{folder}')} && " if folder.name else ""
    return Start(
        [str(python.command), "-B", *arguments],
        manual_command=f"{change_folder}python3 {shlex.join(arguments)}",
        folder=folder,
        environment=environment(workspace, main.path) | hosting,
    )


PYTHON = Language(
    name="python",
    title="Python",
    suffixes=SOURCE_SUFFIXES["python"],
    distinctive_code=r"^[ \t]*+[\w, +]++=.*\binput\(|^def \w+\(.*:$",
    input_code=r"input\s*\(|stdin|getpass|getw?ch",
    programs=_programs,
    tool=sys.executable,
    package="Python",
    runtime=of_python,
    build=_build,
    errors=_ERRORS,
)
