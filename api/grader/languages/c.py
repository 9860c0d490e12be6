"""C and C++."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from api.grader.errors import Missing
from api.grader.intake.files import SOURCE_SUFFIXES, files_in
from api.grader.languages import c_errors
from api.grader.languages.c_compiling import Compilation
from api.grader.languages.compiling import build_error
from api.grader.languages.language import (
    Language,
    Source,
    all_code,
    bare_code,
    nearness,
    typed_paths,
)
from api.grader.running.host import in_shell
from api.grader.running.program import Start
from api.grader.running.runtime import Runtime, installed_parts, output_of, with_libraries
from api.grader.running.workspace import Workspace

_MAIN = re.compile(r"(^|\b(int|void|auto|int32_t|signed)\s+)(_t|w)?main\s*\(", re.MULTILINE)
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include\s*["<](?:[^">\n]*[/\\])?([^">\n]+)', re.MULTILINE)
_ONLY_CPP = r"#\s*include\s*<iostream|^import std"
_PRINTS_WIDE = re.compile(r"\b(wcout|wprintf(_s)?|_?putws|putwchar)\b")
_WIDE_TEXT = "It prints wide characters, and Linux then drops some text that Windows shows."
_INSTALLED = ("lib*/gcc", "lib*/libstdc++*", "lib*/libgcc*", "include/c++", "*-linux-gnu")
_HELPERS = ("bin/as", "bin/ld", "bin/*-as", "bin/*-ld")


def _runtime(compiler: Path) -> Runtime:
    first_line = output_of(compiler, "--version").partition("\n")[0]
    name = "Clang" if "clang" in first_line else "GCC"
    number = re.search(r"(?<= )\d+\.[\d.]+", re.sub(r"\(.*?\)", "", first_line))
    mounts = (*with_libraries(compiler), *installed_parts(compiler, (*_INSTALLED, *_HELPERS)))
    return Runtime(compiler, f"{name} {number[0]}" if number else name, mounts)


def _programs(sources: Sequence[Source]) -> Iterator[list[Source]]:
    """Yield each file with a `main`, with those without one that are nearest to it."""
    mains = [source for source in sources if _MAIN.search(bare_code(source.text))]
    for main in mains:
        yield [main] + [
            source
            for source in sources
            if source not in mains
            and nearness(source, main)[0] == max(nearness(source, other)[0] for other in mains)
        ]


def _build(dialect: str, workspace: Workspace, gcc: Runtime, sources: Sequence[Source]) -> Start:
    """Compile a program, without any broken file that it turns out not to need."""
    if re.search(_ONLY_CPP, sources[0].text, re.MULTILINE):  # C++ may be saved as `.c`.
        dialect = "c++"
    headers = _included(workspace, sources)
    # A file that another includes is not compiled by itself.
    included = {header.path for header in headers}
    units = [sources[0], *(source for source in sources[1:] if source.path not in included)]
    build = Compilation(dialect, workspace, gcc, headers)
    first = output = build.attempt(units)
    # A draft that was left in the folder is no part of the program, which builds without it.
    spare: list[Source] = []
    while blamed := [unit for unit in units[1:] if c_errors.blames(output, unit.path)]:
        spare += blamed
        units = [unit for unit in units if unit not in blamed]
        output = build.attempt(units)
    if output:
        if c_errors.linker_needs(all_code(spare), output):  # It was no draft after all.
            output = first
        if build.absent and not c_errors.is_syntax(output):
            raise Missing(c_errors.MISSING_HEADER.format(build.absent[0]), output)
        written = {source.path.stem.lower() for source in sources}
        for header in (each for each in headers if each.path.stem.lower() not in written):
            if c_errors.linker_needs(header.text, output):
                lack = f"It lacks the file that defines what `{header.path.name}` declares."
                raise Missing(lack, output)
        raise build_error(workspace, output, all_code([*sources, *headers]), c_errors.ERRORS)
    names = typed_paths(unit.path for unit in units)
    compiler = "gcc" if dialect == "c" else "g++"
    return Start(
        in_shell([str(build.program)]),
        manual_command=f"{compiler} {names} -lm -o program && ./program",
        doubt=_WIDE_TEXT if _PRINTS_WIDE.search(all_code([*units, *headers])) else "",
    )


def _included(workspace: Workspace, sources: Sequence[Source]) -> list[Source]:
    """Return the submission's files that these include, under any letter case or folder."""
    files = [file.relative_to(workspace.source) for file in files_in(workspace.source)]
    found: dict[Path, Source] = {}
    includers = list(sources)
    for source in includers:
        for name in _INCLUDE.findall(source.text):
            named = [Source(file, "") for file in files if file.name.lower() == name.lower()]
            named = [each for each in named if each.path.suffix]  # `random` may be a program.
            if named and (path := max(named, key=partial(nearness, source)).path) not in found:
                found[path] = Source.read(workspace.source, path)
                includers.append(found[path])
    return list(found.values())


C = Language(
    name="c",
    title="C",
    suffixes=SOURCE_SUFFIXES["c"],
    distinctive_code=r"#\s*include\s*<stdio\.h>",
    input_code=r'\b([fw]?scanf|f?gets|f?getc|getchar|_?getche?|getline|w?cin|read)(_s)?\b|#include\s*"',
    programs=_programs,
    tool="gcc",
    package="gcc",
    runtime=_runtime,
    build=partial(_build, "c"),
    errors=c_errors.ERRORS,
)
CPP = replace(
    C,
    name="cpp",
    title="C++",
    suffixes=SOURCE_SUFFIXES["cpp"],
    distinctive_code=_ONLY_CPP + r"|<bits/stdc\+\+\.h>",
    tool="g++",
    package="g++",
    build=partial(_build, "c++"),
)
