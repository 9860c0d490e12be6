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
_RELATIVE_IMPORT = re.compile(r"^[ \t]*from[ \t]+\.", re.MULTILINE)
_EXCUSES = {r"Missing parentheses in call to 'print'": "It is written for Python 2."}
if sys.version_info < (3, 12):
    _EXCUSES["SyntaxError: f-string"] = "Its f-strings may need Python 3.12 or later."


def environment(workspace: Workspace, main: Path = Path("main.py")) -> dict[str, str]:
    """Any folder above the main file may have been the root of the student's project."""
    workspace.installations |= {Path(sys.prefix), Path(sys.base_prefix)}
    stand_ins = workspace.stand_ins(STAND_INS / "python")
    folders = [stand_ins, *(workspace.scratch / folder for folder in main.parents)]
    return {"PYTHONPATH": ":".join(map(str, folders)), "PYTHONUTF8": "1"}


def _imports(source: Source) -> list[str]:
    return re.findall(r"\w+", " ".join(_IMPORT.findall(source.text)))


def _programs(sources: Sequence[Source]) -> list[list[Source]]:
    return scripts([source for source in sources if source.text.strip()], _imports)


def _build(workspace: Workspace, sources: Sequence[Source]) -> Start:
    workspace.tool(sys.executable)
    main = sources[0].path
    variables = environment(workspace, main)
    for source in sources:
        (workspace.source / source.path).write_text(source.text, encoding="utf-8")
    check = [sys.executable, "-I", "-X", f"pycache_prefix={workspace.build}", "-m", "py_compile"]
    files = [str(workspace.source / source.path) for source in sources]
    compile_with(workspace, [*check, *files], _EXCUSES)
    folder, arguments = main.parent, [f"./{main.name}"]
    if folder.name and _RELATIVE_IMPORT.search(sources[0].text):
        folder, arguments = folder.parent, ["-m", f"{folder.name}.{main.stem}"]
    change_folder = f"cd {shlex.quote(f'./{folder}')} && " if folder.name else ""
    return Start(
        [sys.executable, "-B", *arguments],
        by_hand=f"{change_folder}python3 {shlex.join(arguments)}",
        folder=folder,
        environment=variables,
    )


PYTHON = Language("python", (".py", ".pyw"), r"input\s*\(|stdin|getpass", _programs, _build)
