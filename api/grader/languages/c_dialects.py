"""Adapt C and C++ that were written for Visual Studio, MinGW, Turbo C or Xcode."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from api.grader.languages.language import STAND_INS, Source, bare_code, nearness, swapped

_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]+)([">])', re.MULTILINE)
_PROJECTS_OWN = {"stdafx.h", "pch.h", "targetver.h", "sdkddkver.h", "tchar.h", "conio.h", "dos.h"}
"""Includes of these are dropped. All that a console program uses of them is in `extras.h`."""
_PART_OF_WINDOWS = {"wincon.h", "winbase.h", "winuser.h", "synchapi.h", "mmsystem.h"}

# Windows and macOS empty the input with these, and Linux does nothing.
_CLEARS_INPUT = (
    r"\b(?:(?:fflush|rewind|fpurge) *\( *stdin *\)|fseek *\( *stdin,[^()]*\)|_?flushall\(\)"
    r"|setbuf *\( *stdin, *NULL *\)|(?:std::)?cin\.(?:sync\(\)|seekg\([^()]*\)"
    r"|ignore\( *(?:std::)?cin\.rdbuf\(\)->in_avail\(\)[^()]*\)))"
)
# Later Visual Studios do nothing either, so a program that next reads the line end away needs it.
_PRINTS = (
    r"""\s*+(?:printf|puts|(?:std::)?cout|(?:std::)?cin\.clear)(?:"[^"\n]*+"|[^;\n]){0,200}+;"""
)
_THEN_DISCARDS = (
    rf"(?=\s*+;(?:{_PRINTS}){{0,20}}+\s*+(?:getchar\(\)\s*+;|while[^;{{]{{0,80}}getchar"
    r"|(?:std::)?cin\.(?:ignore|get\(\))|scanf *\(\"%\*c))"
)
_SWAPS = {
    r"\bvoid(\s+)(?:_t|w)?main(?=\s*\()": r"int\1main",
    r"\b(?:_t|w)main(?=\s*\()": "main",
    r"^[ \t]*import[ \t]+std(\.\w+)?[ \t]*;": "#include <bits/stdc++.h>",
    r"^[ \t]*import[ \t]+(<\w+>)[ \t]*;": r"#include \1",
    _CLEARS_INPUT + _THEN_DISCARDS: "0",
    _CLEARS_INPUT: "parlour_clear_input()",
    r'\bsprintf_s *\( *(\w+), *"': r'sprintf_s(\1, sizeof \1, "',
    # Only a recent glibc declares these, and there a macro would garble the declaration.
    r"\barc4random(?=\s*\()": "parlour_random",
    r"\barc4random_uniform(?=\s*\()": "parlour_random_below",
    r'\( *"/dev/u?random"': "(parlour_noise_file()",
    # If an Eastern encoding was guessed wrongly, this is half a character, and joins no lines.
    r"(?<=[^\x00-\x7f])\\$": "",
    r"%I64([diu])": r"%ll\1",
    "\N{NO-BREAK SPACE}": " ",
}
# On Windows a `long` is an `int`, so either format serves for both.
_LONG = re.compile(r"\blong\b|%l[di]")
_READS_NUMBER = re.compile(r'(\bscanf(?:_s)? *+\( *+)" ?%l?[di]"(?=, *+&([^,;()\n]{1,80}+)\))')
_PRINTS_FORMAT = re.compile(r'\bprintf(?:_s)? *+\( *+"[^"\n]*+')
_WORD_INTO_ADDRESS = re.compile(r'\bscanf *\(" ?%s", *&(\w+)\)')


def adapted(source: Source, headers: Sequence[Source], tree: str, absent: Sequence[str]) -> str:
    """Return a file's code as GCC on Linux can compile it.

    `headers` are the student's own, whose adapted copies are in `tree`. Includes of the `absent`
    headers are dropped.
    """

    def included(line: re.Match[str]) -> str:
        name = re.sub(r"\\+", "/", line[2]).lower()
        if own := [each for each in headers if each.path.name.lower() == Path(name).name]:
            return f'#include "{tree}/{max(own, key=partial(nearness, source)).path}"'
        if name in _PROJECTS_OWN or name in absent:
            return ""
        return f"#include <{'windows.h' if name in _PART_OF_WINDOWS else name}>"

    def within_bounds(call: re.Match[str]) -> str:
        """Stop a word that is read into one `char` from overflowing, as Visual Studio allows."""
        return f'scanf(" %c%*[^ \\n]", &{call[1]})' if call[1] in chars else call[0]

    declared = " ".join(re.findall(r"\bchar\b[^;()*]*+;?", source.text))
    chars = set(re.findall(r"\b(\w++) *+[,;=]", declared))
    code = _INCLUDE.sub(included, swapped(source.text, _SWAPS))
    if _LONG.search(code):
        code = _READS_NUMBER.sub(r'\1sizeof(\2) == sizeof(long) ? "%ld" : "%d"', code)
        code = _PRINTS_FORMAT.sub(
            lambda call: re.sub(r"(%[-+\d]*+)l(?=[di])", r"\1", call[0]), code
        )
    return _WORD_INTO_ADDRESS.sub(within_bounds, code)


def extras_for(code: str) -> str:
    """Return `extras.h` with only the macros that the code uses and does not define itself."""
    bare = bare_code(code)
    own = re.findall(
        r"\b(?!return\b|else\b|do\b)\w+[ \t*&]+(\w+) *\([^;{}()]*\)\s*(?:const\s*)?\{", bare
    )
    own += re.findall(r"#\s*define\s+(\w+)", bare)
    own += re.findall(r"\b(\w++)\s*+;", "".join(re.findall(r"\btypedef\b[^;]*+;?", bare)))
    own += re.findall(r"::(\w+) *\([^;{}()]*\)\s*\{", bare)
    wanted = set(re.findall(r"\w+", bare)) - set(own)
    lines = (STAND_INS / "c/extras.h").read_text().splitlines(keepends=True)
    header = "".join(
        line
        for line in lines
        if not (macro := re.match(r"#define (\w+)", line)) or macro[1] in wanted
    )
    if re.search(r"\b(int|void|double|float)\s+random\b", bare):  # Windows leaves that name free.
        header += "#define random linux_random\n#include <stdlib.h>\n#undef random\n"
    if re.search(r"\b(RAND_MAX|3276[78])\b", bare):
        header += "#include <short_rand.h>\n"
    return header
