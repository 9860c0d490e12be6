"""Compile C or C++ as leniently as the compilers that students use, and no more so."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from api.grader.languages import c_dialects, c_errors
from api.grader.languages.compiling import compile_own, compile_with, compiled_once
from api.grader.languages.language import STAND_INS, Source, all_code, bare_code
from api.grader.running.runtime import Runtime
from api.grader.running.workspace import Workspace

_CODE = STAND_INS / "c"
_AS_ON_WINDOWS_AND_MACOS = ("-fsigned-char", "-Ulinux", "-Uunix", "-fno-builtin-printf")
_STANDARD = {"c": ("-std=gnu17", "-fcommon", "-fgnu89-inline"), "c++": ("-std=gnu++20",)}
_ALWAYS = ("-w", "-fno-stack-protector", "-pthread", "-fdiagnostics-color=never")
# Clang, and GCC from this version on, refuse in C what the compilers in classrooms only warn of.
_STRICT_GCC = (14,)
_WARNED_OF = (
    *("implicit-function-declaration", "implicit-int", "int-conversion"),
    *("incompatible-pointer-types", "return-type"),
)
_TRAPS_A_MISSING_RETURN = (13,)
_TIMED_WAIT = re.compile(r"(wait|lock|acquire)_(for|until)\b|_timed(wait|lock)\b")
_STARTS_WITH_IOSTREAM = re.compile(
    r"(\s*+#\s*+include\s*+<[\w.]++>)*?\s*+#\s*+include\s*+<iostream>"
)


class Compilation:
    """The tries at compiling one program. `headers` are the student's own that it includes."""

    def __init__(
        self, dialect: str, workspace: Workspace, gcc: Runtime, headers: Sequence[Source]
    ) -> None:
        self.program = workspace.build / "program"
        self.absent: list[str] = []
        """The headers that it includes, which this machine lacks."""
        self._dialect, self._workspace, self._gcc, self._headers = dialect, workspace, gcc, headers
        self._tree = workspace.build / "src"
        self._stand_ins = workspace.copy_stand_ins(_CODE)
        self._flags = [*_STANDARD[dialect], *_ALWAYS, *_leniency(dialect, gcc)]
        self._flags += _AS_ON_WINDOWS_AND_MACOS

    def attempt(self, units: Sequence[Source]) -> str:
        """Compile in each way that the student's own compiler might have. Return the errors."""
        if (quick := self._precompiled(units)) and not self._compile(units, quick):
            return ""
        output = self._compile(units)
        while (header := c_errors.missing_header(output)) and header not in self.absent:
            self.absent.append(header)  # An IDE adds headers that nothing needs.
            output = self._compile(units)
        flags = ["-fpermissive"] if c_errors.is_taken_elsewhere(output) else []
        output = self._compile(units, flags) if flags else output
        if not output or c_errors.is_syntax(output):
            return output
        # On the student's system one header may bring in others, and the standard may be older.
        usual = [*flags, "-include", str(self._stand_ins / "usual.h")]
        older = [[*usual, "-std=gnu++11"]] if self._dialect == "c++" else []
        with_usual = self._compile(units, usual)
        if not with_usual or any(not self._compile(units, flags) for flags in older):
            return ""
        return with_usual

    def _compile(self, units: Sequence[Source], flags: Sequence[str] = ()) -> str:
        """Run the compiler once, on adapted copies of the sources. Return the errors."""
        workspace, tree = self._workspace, self._tree
        sources = [*units, *self._headers]
        for source in sources:
            (tree / source.path).parent.mkdir(parents=True, exist_ok=True)
            code = c_dialects.adapted(source, self._headers, workspace.as_seen(tree), self.absent)
            # With `#line`, the compiler quotes the student's own words.
            (workspace.source / source.path).write_text(source.text, encoding="utf-8")
            name = json.dumps(workspace.as_seen(workspace.source / source.path), ensure_ascii=False)
            (tree / source.path).write_bytes(os.fsencode(f"#line 1 {name}\n{code}"))
        extras = workspace.build / "extras.h"
        extras.write_text(c_dialects.extras_for(all_code(sources)))
        clocks = [] if _TIMED_WAIT.search(all_code(sources)) else ["fine_clocks"]
        command = [
            *(str(self._gcc.command), *self._flags, "-o", str(self.program)),
            *(*flags, "-include", str(extras), "-idirafter", str(self._stand_ins)),
            *("-x", self._dialect, *(str(tree / unit.path) for unit in units), "-x", "none"),
            *(str(self._object(part)) for part in ("library", "chance", *clocks)),
            *("-lm", *(["-lstdc++"] if self._dialect == "c++" else [])),
        ]
        return compile_with(workspace, command)

    def _object(self, part: str) -> Path:
        """Return one of the stand-ins' files, compiled."""

        def make(clean: Workspace, code: Path, made: Path) -> None:
            files = ["-x", "c", str(code / f"{part}.c"), "-o", str(made)]
            compile_own(clean, [str(self._gcc.command), *_ALWAYS, "-c", *files])

        return compiled_once(self._workspace, self._gcc, f"{part}.o", _CODE, make)

    def _precompiled(self, units: Sequence[Source]) -> list[str]:
        """Return the options that give the commonest headers ready compiled, if they suit."""
        workspace = self._workspace
        is_gcc = self._dialect == "c++" and self._gcc.version.startswith("GCC")
        suits = all(_STARTS_WITH_IOSTREAM.match(bare_code(unit.text)) for unit in units)
        if not (is_gcc and suits and workspace.keeps_cache):
            return []

        def make(clean: Workspace, code: Path, made: Path) -> None:
            files = ["-x", "c++-header", str(code / "common.hpp"), "-o", str(made)]
            compile_own(clean, [str(self._gcc.command), *self._flags, *files])

        # GCC looks for it under the header's own name, with this ending.
        made = compiled_once(workspace, self._gcc, "common.hpp.gch", _CODE, make)
        return ["-include", str(made.with_suffix(""))]


def _leniency(dialect: str, gcc: Runtime) -> list[str]:
    if dialect == "c" and gcc.version.startswith("Clang"):
        return [f"-Wno-error={warning}" for warning in _WARNED_OF]
    if dialect == "c":
        return ["-fpermissive"] if gcc.release >= _STRICT_GCC else []
    traps = gcc.version.startswith("GCC") and gcc.release >= _TRAPS_A_MISSING_RETURN
    return ["-fno-unreachable-traps"] if traps else []
