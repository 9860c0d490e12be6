"""The names in a zip. Windows writes them in a code page, and does not say which."""

import re
from collections.abc import Sequence
from unicodedata import normalize
from zipfile import ZipInfo

import chardet

_UNIX, _NAMED_IN_UTF_8 = 3, 1 << 11
_WESTERN, _CYRILLIC = "cp850", "cp866"
_EASTERN = ("cp932", "gb18030", "big5hkscs", "cp949")
"""A name is too short to tell more of them apart."""
_BOX_DRAWING = re.compile("[\u2500-\u259f]")  # DOS's code pages have these, and no name does.
_CYRILLIC_WORD = re.compile("(?<![A-Za-z])[\u0401-\u0451][\u0430-\u0451]{2}")
# If the code page was guessed wrongly, this backslash is the second half of a character.
_SEPARATOR = re.compile(r"(?<![^\x00-\x7f])\\")


def decoded(members: Sequence[ZipInfo]) -> dict[ZipInfo, str]:
    """Return each member's name, with `/` between its parts."""
    names = {each: each.filename for each in members}
    # The zipfile module takes a name for code page 437 unless the zip gives it in Unicode.
    unmarked = {
        each: each.filename.encode("cp437")
        for each in members
        if not each.flag_bits & _NAMED_IN_UTF_8
        and each.filename == each.orig_filename
        and not each.filename.isascii()
    }
    if unmarked:
        listing = b"\n".join(unmarked.values())
        pages = _possible_pages(listing)
        found = chardet.detect(
            listing,
            include_encodings=["utf-8", *pages],
            no_match_encoding=pages[0],
            compat_names=False,
        )
        encoding = found["encoding"] or pages[0]
        names |= {each: raw.decode(encoding, "replace") for each, raw in unmarked.items()}
    # A Mac saves an accent apart from its letter, and source code has the two as one.
    return {each: normalize("NFC", _with_slashes(name)) for each, name in names.items()}


def as_before(members: Sequence[ZipInfo]) -> dict[ZipInfo, str]:
    """Return each member's name as a grading folder from before 1.3.0 has it."""
    names = {each: each.filename for each in members}
    for each in members:
        if each.create_system == _UNIX and not each.flag_bits & _NAMED_IN_UTF_8:
            names[each] = each.orig_filename.encode("cp437").decode(errors="replace")
    return {each: name.replace("\\", "/") for each, name in names.items()}


def _possible_pages(listing: bytes) -> Sequence[str]:
    """Return the code pages in which these bytes could be names, the likeliest first."""
    if _CYRILLIC_WORD.search(read := listing.decode(_CYRILLIC)) and not _BOX_DRAWING.search(read):
        return (_CYRILLIC,)
    return _EASTERN if _BOX_DRAWING.search(listing.decode(_WESTERN)) else (_WESTERN, *_EASTERN)


def _with_slashes(name: str) -> str:
    return _SEPARATOR.sub("/", name) if "/" in name else name.replace("\\", "/")
