"""Python, run by the interpreter that runs Parlour, with the libraries installed beside it."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from api.grader.languages.language import STAND_INS, Language, Source, compile_with, scripts
from api.grader.running.program import Start
from api.grader.running.sandbox import Workspace

_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+([^#\n]+)", re.MULTILINE)
_EXCUSES = {r"Missing parentheses in call to 'print'": "It is written for Python 2."}
if sys.version_info < (3, 12):
    _EXCUSES["SyntaxError: f-string"] = "Its f-strings may need Python 3.12 or later."


def environment(workspace: Workspace) -> dict[str, str]:
    workspace.installations |= {Path(sys.prefix), Path(sys.base_prefix)}
    stand_ins = workspace.stand_ins(STAND_INS / "python")
    return {"PYTHONPATH": f"{stand_ins}:{workspace.scratch}", "PYTHONUTF8": "1"}


def _imports(source: Source) -> list[str]:
    return re.findall(r"\w+", " ".join(_IMPORT.findall(source.text)))


def _programs(sources: Sequence[Source]) -> list[list[Source]]:
    return scripts([source for source in sources if source.text.strip()], _imports)


def _build(workspace: Workspace, sources: Sequence[Source]) -> Start:
    workspace.tool(sys.executable)
    variables = environment(workspace)
    for source in sources:
        (workspace.source / source.path).write_text(source.text, encoding="utf-8")
    main = sources[0].path
    cache = f"pycache_prefix={workspace.build}"
    check = [sys.executable, "-I", "-X", cache, "-m", "py_compile", str(workspace.source / main)]
    compile_with(workspace, check, _EXCUSES)
    return Start(
        [sys.executable, "-B", f"./{main.name}"],
        by_hand=f"python3 {shlex.quote(str(main))}",
        folder=main.parent,
        environment=variables,
    )


PYTHON = Language("python", (".py", ".pyw"), r"input\s*\(|stdin|getpass", _programs, _build)
