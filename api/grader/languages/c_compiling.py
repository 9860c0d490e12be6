"""Compile C or C++ as leniently as the compilers that students use."""

import json
import os
import re
from collections.abc import Sequence

from api.grader.languages import c_dialects, c_errors
from api.grader.languages.compiling import compile_with
from api.grader.languages.language import STAND_INS, Source, all_code
from api.grader.running.runtime import Runtime
from api.grader.running.sandbox import Workspace

# Recent compilers refuse what those in classrooms only warn of.
_LENIENT = {
    "c": (
        "-std=gnu17",
        "-fcommon",
        "-fgnu89-inline",
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=implicit-int",
        "-Wno-error=int-conversion",
        "-Wno-error=incompatible-pointer-types",
    ),
    "c++": ("-std=gnu++20", "-fpermissive"),
}
_LIBRARY = ("library.c", "chance.c")
_TIMED_WAIT = re.compile(r"(wait|lock|acquire)_(for|until)\b|_timed(wait|lock)\b")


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
        self._stand_ins = workspace.copy_stand_ins(STAND_INS / "c")

    def attempt(self, units: Sequence[Source]) -> str:
        """Compile in each way that the student's own compiler might have. Return the errors."""
        output = self._compile(units)
        while (header := c_errors.missing_header(output)) and header not in self.absent:
            self.absent.append(header)  # An IDE adds headers that nothing needs.
            output = self._compile(units)
        if not output or c_errors.is_syntax(output):
            return output
        # On the student's system one header may bring in others, and the standard may be older.
        usual = ["-include", str(self._stand_ins / "usual.h")]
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
            code = c_dialects.adapted(source, self._headers, tree, self.absent)
            # With `#line`, the compiler quotes the student's own words.
            (workspace.source / source.path).write_text(source.text, encoding="utf-8")
            original = json.dumps(str(workspace.source / source.path), ensure_ascii=False)
            (tree / source.path).write_bytes(os.fsencode(f"#line 1 {original}\n{code}"))
        extras = workspace.build / "extras.h"
        extras.write_text(c_dialects.extras_for(all_code(sources)))
        command = [
            *(str(self._gcc.command), *_LENIENT[self._dialect], "-w", "-fno-stack-protector"),
            *("-fdiagnostics-color=never", "-o", str(self.program)),
            *("-include", str(extras), *flags),
            *("-idirafter", str(self._stand_ins), "-x", self._dialect),
            *(str(tree / unit.path) for unit in units),
            *(word for part in _LIBRARY for word in ("-x", "c", str(self._stand_ins / part))),
            *("-lm", "-pthread"),
            *(["-DWAITS_BY_THE_CLOCK"] if _TIMED_WAIT.search(all_code(sources)) else []),
            *(["-lstdc++"] if self._dialect == "c++" else []),
        ]
        return compile_with(workspace, command)
