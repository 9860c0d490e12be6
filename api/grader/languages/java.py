"""Java, for the console or for `JOptionPane` dialogs."""

import re
import shlex
import shutil
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from api.grader.errors import Missing
from api.grader.intake.files import SOURCE_SUFFIXES, files_in
from api.grader.languages import java_errors, java_hosting, java_swaps, javac, jdk
from api.grader.languages.compiling import build_error
from api.grader.languages.language import (
    Language,
    Source,
    all_code,
    bare_code,
    swapped_code,
    typed_paths,
    with_needs,
)
from api.grader.running.host import in_shell
from api.grader.running.program import Start
from api.grader.running.runtime import Runtime
from api.grader.running.workspace import Workspace

_PACKAGE = re.compile(r"\bpackage\s++([\w.]++)\s*+;")
_TYPE_OR_BRACE = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|sealed|strictfp)\s+)*)?"
    r"\b(?:class|interface|enum|record)\s+(?P<name>[\w$]+)|(?P<main>\bvoid\s+main\s*\()|[{}]"
)
# An import that javac cannot find. Under `java.`, only names that come or go with Java's versions
# match, since any other is misspelt.
_UNKNOWN_IMPORT = re.compile(
    r"error: .*\n\s*(import\s+(?:static\s+)?+"
    r"(?!java\.(?!applet|\w+\.(?:StringTemplate|FormatProcessor|IO\b|foreign)))[\w.*]+\s*;)"
)
_INTELLIJS_HINTS = r"@(NotNull|Nullable)\b|@Contract\([^()]*+\)"
_SETTINGS = ("-Xmx256m", "-Djava.awt.headless=true", "-Dfile.encoding=UTF-8")
_READS_BYTES = re.compile(r"System\.in\.(read\(\)|skip\()")
_EXPECTS_CRLF = re.compile(r"'\\r'|in\.skip\(2\)|(in\.read\(\);[^;]*){3}")


class _Outline:
    """What one file declares: its package, its types, and the class that has `main`."""

    def __init__(self, source: Source) -> None:
        code = bare_code(source.text)
        package = _PACKAGE.search(code)
        self.package = package[1].split(".") if package else []
        self.words = set(re.findall(r"[\w$]+", code))
        self.types: list[str] = []
        """Those at the top level."""
        self.all_types: list[str] = []
        self.main: str | None = None
        # A course system may have renamed the file, and javac insists on its public type's name.
        self.name = re.sub(r"^(?=\d)|[^\w$]", "_", source.path.stem)
        enclosing: list[str | None] = []
        declared = None
        for token in _TYPE_OR_BRACE.finditer(code):
            if token["name"]:
                declared = token["name"]
                self.all_types.append(declared)
                if not enclosing:
                    self.types.append(declared)
                    self.name = declared if token["public"] else self.name
            elif token["main"]:
                self.main = self.main or "$".join(filter(None, enclosing)) or self.name
            elif token[0] == "{":
                enclosing.append(declared)
                declared = None
            elif enclosing:
                enclosing.pop()

    @property
    def file(self) -> Path:
        return Path(*self.package, f"{self.name}.java")


_outline = lru_cache(maxsize=64)(_Outline)


def _programs(sources: Sequence[Source]) -> Iterator[list[Source]]:
    """Yield each file with a `main`, with the files that declare the types that it names."""
    outlines = {source: _outline(source) for source in sources}
    providers: dict[str, list[Source]] = {}
    for source, outline in outlines.items():
        for name in outline.types:
            providers.setdefault(name, []).append(source)
    for source, outline in outlines.items():
        if outline.main:
            yield with_needs(source, lambda each: outlines[each].words, providers)


def _build(workspace: Workspace, usual: Runtime, sources: Sequence[Source]) -> Start:
    code = all_code(sources)
    jars = [str(file) for file in files_in(workspace.source) if file.suffix == ".jar"]
    kit = _compiled(workspace, usual, sources, jars)
    outline = _outline(sources[0])
    main = ".".join([*outline.package, outline.main or outline.name])
    classes, stand_ins = workspace.build / "classes", str(javac.stand_ins(workspace, kit))
    java = [str(kit.command.with_name("java")), *javac.QUICK_START, *_SETTINGS]
    is_plain = java_hosting.is_plain(classes, bare_code(code), _own_types(sources))
    if is_plain and not jars and jdk.version_needed(sources[0].text) != jdk.ANY_MAIN:
        host = [*java, "-cp", stand_ins, "parlour.Host", str(classes), main]
    else:
        # Its resources lie beside its source, or in the folder in which it starts.
        top = sources[0].path.parents[min(len(outline.package), len(sources[0].path.parents) - 1)]
        class_path = ":".join([str(classes), stand_ins, ".", f"./{top}", *jars])
        host = in_shell([*java, "-cp", class_path, main])
    files = typed_paths(_renamed(workspace, source) for source in sources)
    return Start(
        host,
        manual_command=f"javac -d classes {files} && java -cp classes {shlex.quote(main)}",
        wants_crlf=_wants_crlf(sources[0], code),
    )


def _own_types(sources: Sequence[Source]) -> set[str]:
    return {name for source in sources for name in _outline(source).all_types}


def _wants_crlf(main: Source, code: str) -> bool:
    """Whether it splits its input itself, and counts on Windows's line ends."""
    is_for_windows = main.is_from_windows or _EXPECTS_CRLF.search(code)
    return bool(is_for_windows and _READS_BYTES.search(code)) or 'Delimiter("\\r\\n")' in code


def _compiled(
    workspace: Workspace, usual: Runtime, sources: Sequence[Source], jars: Sequence[str]
) -> Runtime:
    """Compile with the usual JDK, or failing that with the latest here. Return the one used."""
    code = all_code(sources)
    needed = jdk.version_needed(code)
    kits = [usual]
    if latest := jdk.later_than(usual):
        kits = [latest] if usual.release < (needed,) else [usual, latest]
    for kit in kits:
        if kit is latest:
            workspace.runtimes.append(kit)
        output = _compile_leniently(workspace, kit, sources, jars)
        # An older JDK may compile a `main` of the new kind, but it cannot start it.
        if kit.release < (needed,) and (output or needed == jdk.ANY_MAIN):
            raise Missing(f"It may need Java {needed}, and this machine has {kit.version}.", output)
        if not output:
            return kit
        if java_errors.is_fault(output, code):
            break
    if absent := java_errors.absent_class(output, code):
        lack = f"It uses the class `{absent}`, which was not handed in and is not imported."
        raise Missing(lack, output)
    raise build_error(workspace, output, code, java_errors.ERRORS)


def _compile_leniently(
    workspace: Workspace, kit: Runtime, sources: Sequence[Source], jars: Sequence[str]
) -> str:
    """Compile, dropping unknown imports and broken files if need be. Return the errors."""
    swaps = java_swaps.swaps_for(_own_types(sources))
    if not (output := _compile(workspace, kit, sources, jars, swaps)):
        return ""
    # An IDE leaves imports behind, and a class that merely shares a name may not be needed.
    spare = dict.fromkeys(map(re.escape, _UNKNOWN_IMPORT.findall(output)), "")
    if "org.jetbrains.annotations" in output:
        spare[_INTELLIJS_HINTS] = ""
    sound = [each for each in sources[1:] if f"{_outline(each).file}:" not in output]
    near = [each for each in sound if each.path.parent == sources[0].path.parent]
    for others in dict.fromkeys(map(tuple, (sources[1:], sound, near))):
        is_new = spare or len(others) + 1 < len(sources)
        if is_new and not _compile(workspace, kit, [sources[0], *others], jars, spare | swaps):
            return ""
    # An error must be the student's own, and be shown in their own words.
    if any(swapped_code(source.text, swaps) != source.text for source in sources):
        return _compile(workspace, kit, sources, jars, {})
    return output


def _compile(
    workspace: Workspace,
    kit: Runtime,
    sources: Sequence[Source],
    jars: Sequence[str],
    swaps: Mapping[str, str],
) -> str:
    """Run javac once, on copies of the sources with these swaps made. Return the errors."""
    tree = workspace.build / "src"
    for folder in (tree, workspace.build / "classes"):
        shutil.rmtree(folder, ignore_errors=True)
    files = [tree / _outline(source).file for source in sources]
    for source, file in zip(sources, files, strict=True):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(swapped_code(source.text, swaps), encoding="utf-8")
    return javac.compile_files(workspace, kit, files, jars)


def _renamed(workspace: Workspace, source: Source) -> Path:
    """Save a file under the name that javac wants, for a marker who compiles it by hand."""
    path = source.path.with_name(_outline(source).file.name)
    if not (workspace.source / path).exists():
        (workspace.source / path).write_text(source.text, encoding="utf-8")
    return path


JAVA = Language(
    name="java",
    title="Java",
    suffixes=SOURCE_SUFFIXES["java"],
    distinctive_code=r"\bSystem\.out\.print|^import javax?\.",
    input_code=r"System\s*\.\s*(in|console)\b|JOptionPane|readln",
    programs=_programs,
    tool="javac",
    package="a JDK",
    runtime=jdk.runtime,
    build=_build,
    errors=java_errors.ERRORS,
)
