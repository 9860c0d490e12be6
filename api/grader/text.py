"""Text from files that people saved, and from programs that write for a terminal."""

import re
from pathlib import Path
from typing import NamedTuple

import chardet

_ESCAPE_CODE = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])"
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f]"
)
_LINE_END = re.compile(r"\r+\n?|\f")


class Decoded(NamedTuple):
    text: str
    encoding: str
    """Python's name for it. Encoding text with it gives the byte-order mark back too."""


def decode(saved: bytes) -> Decoded:
    """Return the text that an editor or a spreadsheet saved, and the encoding that it used."""
    found = chardet.detect(
        saved,
        max_bytes=len(saved) + 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["cp1257"],  # A few words of French or German pass for Lithuanian.
        prefer_superset=True,
        compat_names=False,
    )
    encoding = found["encoding"] or "utf-8"  # It names none for what is not text.
    return Decoded(saved.decode(encoding, "replace"), encoding)


def read_text(file: Path) -> str:
    return decode(file.read_bytes()).text


def plain(text: str) -> str:
    """Return the text without escape codes or control characters, and with `\\n` line ends."""
    return _ESCAPE_CODE.sub("", _LINE_END.sub("\n", text))


def one_line(text: str, *, keep_spaces: bool = False) -> str:
    """Return the text as one printable line, even if it is a file's name that is not Unicode."""
    text = _ESCAPE_CODE.sub("", text.encode(errors="replace").decode())
    return text.replace("\n", " ") if keep_spaces else " ".join(text.split())


def labelled(name: str, id: str) -> str:
    """Return a person as `Ann Lee (1042)`, or by whichever of the two says anything."""
    return one_line(f"{name} ({id})" if name and id and name != id else name or id)
