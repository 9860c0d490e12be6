"""Run Java's compiler, with all that it can be spared made once for each JDK."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from zipfile import ZipFile

from api.grader.languages.compiling import compile_own, compile_with, compiled_once
from api.grader.languages.language import STAND_INS
from api.grader.running.runtime import Runtime
from api.grader.running.workspace import Workspace

QUICK_START = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto")
_CODE = STAND_INS / "java"
_ARCHIVES_CLASSES = (13,)


def compile_files(
    workspace: Workspace, kit: Runtime, files: Sequence[Path], jars: Sequence[str]
) -> str:
    """Compile files to the build's `classes`, with the stand-ins at hand. Return the errors."""
    class_path = ":".join([str(stand_ins(workspace, kit)), *jars])
    command = _command(kit, _archive_options(workspace, kit), workspace.build / "classes", files)
    return compile_with(workspace, [*command, "-cp", class_path])


def stand_ins(workspace: Workspace, kit: Runtime) -> Path:
    """Return a folder of the build that holds the stand-ins, as this JDK compiles them."""
    folder = workspace.build / f"stand_ins-{kit.release[0]}"

    def make(clean: Workspace, code: Path, packed: Path) -> None:
        compile_own(clean, _command(kit, (), classes := clean.build / "classes", code.iterdir()))
        with ZipFile(packed, "w") as opened:
            for file in classes.rglob("*.class"):
                opened.write(file, file.relative_to(classes))

    if not folder.exists():
        shutil.unpack_archive(compiled_once(workspace, kit, "java.zip", _CODE, make), folder)
    return folder


def _archive_options(workspace: Workspace, kit: Runtime) -> list[str]:
    """Return the options that load javac's own classes ready parsed, which saves it a third."""

    def make(clean: Workspace, code: Path, archive: Path) -> None:
        options = [f"-XX:ArchiveClassesAtExit={archive}"]
        compile_with(clean, _command(kit, options, clean.build / "classes", code.iterdir()))
        archive.touch()  # It stays empty if this JDK cannot make one.

    if not workspace.keeps_cache or kit.release < _ARCHIVES_CLASSES:
        return []
    archive = compiled_once(workspace, kit, "javac.jsa", _CODE, make)
    return [f"-XX:SharedArchiveFile={archive}", "-Xlog:disable"] if archive.stat().st_size else []


def _command(
    kit: Runtime, options: Sequence[str], classes: Path, files: Iterable[Path]
) -> list[str]:
    """Return javac's command, with these options for its JVM, and make the folder of classes."""
    classes.mkdir(exist_ok=True)
    return [
        *(str(kit.command), *(f"-J{flag}" for flag in (*QUICK_START, "-Xmx512m", *options))),
        # The usual way of joining strings is set up at run time, which slows every start.
        *("-XDstringConcat=inline", "-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "10"),
        # Without these, javac would run the plug-ins and compile the sources in a student's jar.
        *("-proc:none", "-processorpath", "/nowhere", "-sourcepath", "/nowhere"),
        *("-d", str(classes), *map(str, files)),
    ]
