"""JavaScript, run by Node."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from api.grader.errors import Missing
from api.grader.intake.files import SOURCE_SUFFIXES, files_in
from api.grader.languages.compiling import build_error, compile_with
from api.grader.languages.language import (
    STAND_INS,
    Language,
    Source,
    all_code,
    scripts,
    typed_paths,
)
from api.grader.running.endings import MISSING_LIBRARY, ErrorPatterns
from api.grader.running.host import in_shell
from api.grader.running.program import Start
from api.grader.running.runtime import Runtime, output_of, with_libraries
from api.grader.running.workspace import Workspace
from api.grader.text import read_text

_IMPORT = re.compile(r"""(?:require\s*+\(|from|import\s*+\(?)\s*+["'](\.[^"']+)["']""")
_MODULE_SYNTAX = re.compile(r"""^(import\s+[\w{*"']|export\s)""", re.MULTILINE)
_EXPECTS_CRLF = re.compile(
    r"""(==|replace\(|split\()\s*["'`]\w*\\r\\n|\(0, *(\w+\.length *)?- *2\)"""
)
# The memory reducer's timer would look like the program's own, and each thread must be watched.
_QUIET = ("--no-memory-reducer", "--v8-pool-size=1")
# Starting Node takes ten times as long as a game does, so the runs of a plain program share one.
# It is plain if it has none of these, through which one run could reach the next.
_NOT_PLAIN = re.compile(
    r"""\brequire\b(?!\.main|\(["'](\.\.?/|(node:)?readline|prompt-sync|chalk))"""
    r"""|\bprocess\b(?!\.(exit\(|stdout\.write\(|std(in|out)\s*+[,})]))"""
    r"|\bconsole\.(?!(log|error|warn|info|table|clear)\()|\.(in|out)put\b|\bInterface\b|Keypress"
    r"|\b(prototype|__proto__|global|globalThis|eval|import|export|setImmediate|crypto|fetch)\b"
    r"|\b(Math|Date|JSON|Object|Array|String|Number|Promise|readline)\.\w++\s*+=(?!=)"
)
_OLDEST = (18,)
_SYNTAX_FAULT = (
    r"SyntaxError: (Unexpected|missing|Missing|Invalid (or|left)|Illegal|Identifier|Malformed"
    r"|await is only valid)"
)
_ERRORS = ErrorPatterns(
    is_build_fault=lambda output, _: bool(re.search(_SYNTAX_FAULT, output)),
    crash_report=r"^(.*Error\b.*)\n(?:.*\n){0,60}?Node\.js v\d|^(.+)\n\(Use `node --trace-uncaught",
    crash_faults=(
        rf"{_SYNTAX_FAULT}|RangeError: (Maximum call stack|Invalid (array length|count))"
        r"|TypeError: (Cannot (read|set) propert|Assignment to constant|\w+ is not "
        r"|.*\.(push|length|trim|split|join|toFixed|to(Lower|Upper)Case) is not a function)"
        r"|ReferenceError: (?!(require|module|exports|__\w+|fetch|crypto|navigator|localStorage"
        r"|structuredClone|Deno|Bun|Iterator|Temporal|print(ln)?|read[lL]ine|readInt) is not)"
    ),
    missing={
        r"Cannot find module '(\.[^']+|[^'/]+\.[cm]?js)'": (
            r"It needs the file `\1`, which was not handed in."
        ),
        r"Cannot find (?:module|package) '(.+?)'": MISSING_LIBRARY,
        r"Named export": "It needs a library that is not installed.",
        r"ReferenceError: (document|window) is": "It is written for a browser.",
        r"(?m)^([ \t]*(await )?using \w|import .* with|[ \t]*<\w).*\n.*\n+SyntaxError": (
            "It is written for a later Node.js, or for a browser."
        ),
    },
    local_calls=r"\bprocess\.env\b",
)


def environment(workspace: Workspace, *, with_crypto: bool = True) -> dict[str, str]:
    """Return the variables that make Node load the stand-ins."""
    # Node looks here only for a package that is not among the student's files.
    shutil.copytree(STAND_INS / "npm", workspace.root / "node_modules", dirs_exist_ok=True)
    folder = workspace.copy_stand_ins(STAND_INS / "javascript")
    names = ["chance", "timers", "dialogs", *(["crypto"] if with_crypto else [])]
    preloads = " ".join(f'--require "{folder / name}.cjs"' for name in names)
    # A limit on its heap would slow each start by a quarter, and the watch on memory serves.
    return {"NODE_OPTIONS": f"{preloads} --no-warnings"}


def _runtime(node: Path) -> Runtime:
    """Describe this Node. It is one file, and needs none of the packages installed beside it."""
    said = output_of(node, "-p", "process.versions.node + ' ' + process.execPath")
    version, _, executable = said.split("\n")[-1].partition(" ")
    found = Runtime(Path(executable), f"Node.js {version}", with_libraries(Path(executable)))
    if found.release < _OLDEST:
        raise Missing(f"The grader needs Node.js 18 or later, and this machine has {version}.")
    return found


def _imports(source: Source) -> list[str]:
    return [Path(name).stem for name in _IMPORT.findall(source.text)]


def _programs(sources: Sequence[Source]) -> list[list[Source]]:
    return scripts(sources, _imports)


def _awaits_at_the_top(code: str) -> bool:
    return "await " in code and "async" not in code and "require(" not in code


def _is_plain(workspace: Workspace, main: Source) -> bool:
    """Whether nothing that was handed in stops the program's runs from sharing one Node."""
    may_be_module = main.path.suffix == ".mjs" or (
        "await" in main.text and "require(" not in main.text
    )
    return not may_be_module and not any(
        _NOT_PLAIN.search(text := read_text(file)) or '"module"' in text
        for file in files_in(workspace.source)
        if file.suffix.lower() in SOURCE_SUFFIXES["javascript"] or file.name == "package.json"
    )


def _build(workspace: Workspace, node: Runtime, sources: Sequence[Source]) -> Start:
    """Check the main file's syntax, as a module if it is written as one."""
    for source in sources:
        workspace.adapt(source.path, source.text)
    main, code = sources[0], all_code(sources)
    # Students seldom hand in the package.json that tells an older Node of their modules.
    if _MODULE_SYNTAX.search(main.text) or _awaits_at_the_top(main.text):
        workspace.adapt(main.path.with_name("package.json"), '{"type": "module"}')
    check = [str(node.command), "--check", str(workspace.adapted / main.path)]
    if output := compile_with(workspace, check):
        raise build_error(workspace, output, main.text, _ERRORS)
    command = [str(node.command), *_QUIET]
    if not _is_plain(workspace, main):
        host = in_shell([*command, f"./{main.path.name}"])
    else:
        hosting = workspace.copy_stand_ins(STAND_INS / "javascript") / "host.cjs"
        host = [*command, str(hosting), str(workspace.scratch / main.path)]
    return Start(
        host,
        manual_command=f"node {typed_paths([main.path])}",
        folder=main.path.parent,
        environment=environment(workspace, with_crypto="crypto" in code),
        wants_crlf=bool(_EXPECTS_CRLF.search(code)) and not re.search("readline|prompt", code),
    )


JAVASCRIPT = Language(
    name="javascript",
    title="JavaScript",
    suffixes=SOURCE_SUFFIXES["javascript"],
    distinctive_code=r"\bconsole\.log\(",
    input_code=r"stdin|readline|prompt|readSync",
    programs=_programs,
    tool="node",
    package="Node.js",
    runtime=_runtime,
    build=_build,
    errors=_ERRORS,
)
