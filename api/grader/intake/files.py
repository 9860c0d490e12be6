"""Copy and unpack what students handed in, within the limits and only into the folder given."""

import errno
import os
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, takewhile
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from typing import IO
from unicodedata import normalize

from api.grader import limits
from api.grader.errors import WHAT_TO_SEND, DiskFull, Missing, Unsupported
from api.grader.intake import zip_names

STATE_FOLDER = ".parlour"
"""In an output folder, what the next run needs. A folder that has it is in no submission."""
UNZIPPED = "-zip"
"""Ends the name of the folder that a zip becomes."""
NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
CLUTTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "venv"}
IDE_FOLDERS = {"venv", ".venv", ".vscode", ".idea"}
"""Beginners often save their work at the top of one of these, which is otherwise clutter."""
SOURCE_SUFFIXES = {
    "java": (".java",),
    "python": (".py", ".pyw"),
    "cpp": (".cpp", ".cc", ".cxx", ".c++"),
    "c": (".c",),
    "javascript": (".js", ".mjs", ".cjs"),
}
WORK_SUFFIXES = (*chain(*SOURCE_SUFFIXES.values()), ".h", ".hpp", ".ipynb")
"""The files that count in an IDE's folder, in any letter case."""

_LONGEST_NAME = 255
"""In bytes, on Linux. Windows and macOS count characters."""
_HIDDEN = re.compile(r"\.(?![^_].*_assignsubmission_)")  # In Moodle, a person's name may start so.
_MACHINE_TROUBLE = (
    *NO_ROOM,
    *(errno.EIO, errno.EROFS, errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EFBIG, errno.EACCES),
)
# The zipfile module raises all of these for a damaged, encrypted or unusual archive.
_UNREADABLE = (
    *(zipfile.BadZipFile, zlib.error, LZMAError),
    *(EOFError, NotImplementedError, RuntimeError, OSError, ValueError),
)


@dataclass
class Allowance:
    """How many more bytes and files may be copied or unpacked."""

    size: int = limits.SUBMISSION_BYTES
    files: int = limits.SUBMISSION_FILES
    depth: int = limits.ARCHIVE_DEPTH
    """How deep zips may lie within zips."""

    def __post_init__(self) -> None:
        megabytes = self.size // limits.MEGABYTE
        self._refusal = f"It holds more than {megabytes:,} MB or {self.files:,} files."

    def spend(self, size: int, files: int = 1) -> None:
        self.size -= size
        self.files -= files
        if self.size < 0 or self.files < 0:
            raise _too_much(self._refusal)


def _too_much(reason: str) -> Unsupported:
    feedback = f"What you handed in is more than the grader takes. {reason} Send only your source."
    return Unsupported(reason, feedback=feedback)


def is_clutter(name: str) -> bool:
    """Whether a name is that of a hidden file, or of one that a system or a tool made."""
    return bool(_HIDDEN.match(name)) or name in CLUTTER


def is_left_out(path: Path) -> bool:
    """Whether a path is clutter or the grader's own results, and so no part of a submission."""
    return is_clutter(path.name) or _holds_only_results(path)


def _holds_only_results(path: Path) -> bool:
    """Whether it is an output folder, or has only those in it, as `marks` has `marks/week1`."""
    if os.path.lexists(path / STATE_FOLDER):
        return True
    if os.path.islink(path):  # noqa: PTH114 (`Path` raises inside a folder that cannot be read.)
        return False
    children = [child for child in path.glob("*") if not is_clutter(child.name)]
    return bool(children) and all(map(_holds_only_results, children))


def safe_name(name: str) -> Path:
    """Return a name that a student chose as a path that does not lead out of their folder."""
    return Path("file" if name in (".", "..") else name)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def files_in(path: Path) -> Iterator[Path]:
    """Yield every ordinary file, in order. Links are skipped: they could lead to anyone's files."""
    if path.is_file():
        yield path
    elif path.is_dir():
        for child in sorted(path.iterdir()):
            if child.is_symlink():
                continue
            if child.name in IDE_FOLDERS:
                yield from filter(_is_work, sorted(child.glob("*")))
            elif not is_left_out(child):
                yield from files_in(child)


def _is_work(path: Path) -> bool:
    """Whether an entry in an IDE's own folder is a source file."""
    is_source = path.name.lower().endswith(WORK_SUFFIXES) and not is_clutter(path.name)
    return is_source and path.is_file() and not path.is_symlink()


def copy_in(file: Path, target: Path, allowance: Allowance, depth: int = 0) -> None:
    """Copy a file to `target`. A zip becomes a folder, as do the zips inside it."""
    if not is_zip(file):
        allowance.spend(file.stat().st_size)
        target = target.with_name(normalize("NFC", target.name))  # See `zip_names`.
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)
        target.chmod(target.stat().st_mode & 0o777 | 0o600)
        return
    if depth == allowance.depth:
        raise _too_much(f"Its zips are nested more than {allowance.depth} deep.")
    folder = target.with_name(f"{target.stem}{UNZIPPED}")
    for inner in unzip(file, folder, allowance):
        if is_zip(inner):
            copy_in(inner, inner, allowance, depth + 1)
            inner.unlink()


def unzip(
    archive: Path, folder: Path, allowance: Allowance, *, as_before: bool = False
) -> list[Path]:
    """Unpack all but links and clutter, and return the files written.

    With `as_before`, they get the names by which a grading folder from before 1.3.0 knows them.
    """
    try:
        with zipfile.ZipFile(archive) as opened:
            named = (zip_names.as_before if as_before else zip_names.decoded)(opened.infolist())
            places = {member: _place(name) for member, name in named.items()}
            if any(len(parts) > limits.FOLDER_DEPTH for parts in places.values()):
                raise _too_much(f"Its folders are nested more than {limits.FOLDER_DEPTH} deep.")
            members = {
                folder.joinpath(*parts): member
                for member, parts in places.items()
                if _is_kept(member, parts)
            }
            # A student who handed in an empty folder, or only hidden files, is still in the class.
            folders = {
                folder.joinpath(*takewhile(lambda part: not is_clutter(part), parts[:-1]))
                for parts in places.values()
            }
            # The zipfile module gives no more of a member than the size that it declares.
            allowance.spend(sum(member.file_size for member in members.values()), len(members))
            folders |= {above for each in folders for above in each.parents} - {*folder.parents}
            allowance.spend(0, len(folders - {folder, *(target.parent for target in members)}))
            for target in folders:
                target.mkdir(parents=True, exist_ok=True)
            for target, member in members.items():
                with opened.open(member) as stream:
                    _write(stream, target)
    except _UNREADABLE as error:
        cause = getattr(error, "strerror", None) or str(error)  # The whole error names a path.
        if (number := getattr(error, "errno", None)) in _MACHINE_TROUBLE:
            trouble = DiskFull if number in NO_ROOM else Missing
            raise trouble(f"This machine could not unpack {archive.name}: {cause}.") from None
        cause = "it needs a password" if "encrypted" in cause else cause
        feedback = f"{archive.name} is not a zip that can be opened, so no program was found in it."
        raise Unsupported(
            f"{archive.name} cannot be opened: {cause}.", feedback=f"{feedback} {WHAT_TO_SEND}"
        ) from None
    return list(members)


def names_in(archive: Path, folder: Path) -> set[str]:
    """Return the names in one folder of a zip, even those that `unzip` would not write."""
    with zipfile.ZipFile(archive) as opened:
        places = [Path(*_place(name)) for name in zip_names.decoded(opened.infolist()).values()]
    return {place.relative_to(folder).parts[0] for place in places if folder in place.parents}


def _place(name: str) -> list[str]:
    """Return the parts of a member's path, without any `..`. A folder's last part is empty."""
    parts = [
        _shortened(part) for part in PurePosixPath(name).parts if part.strip("/") not in ("", "..")
    ]
    return [*parts, ""] if name.endswith("/") or not parts else parts


def _shortened(name: str) -> str:
    """Shorten a name that is too long for Linux. Its start stays, since that says whose it is."""
    if len(whole := name.encode()) <= _LONGEST_NAME:
        return name
    start = whole[:180].decode(errors="ignore")
    return f"{start}~{zlib.crc32(whole):08x}{PurePosixPath(name).suffix[:10]}"


def _is_kept(member: zipfile.ZipInfo, parts: list[str]) -> bool:
    """Whether a member is a file that `files_in` would yield, once it is unpacked."""
    *folders, name = parts
    if folders and folders[-1] in IDE_FOLDERS and name.lower().endswith(WORK_SUFFIXES):
        folders.pop()
    is_link = stat.S_ISLNK(member.external_attr >> 16)
    return bool(name) and not is_link and not any(map(is_clutter, [*folders, name]))


def _write(stream: IO[bytes], target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        shutil.copyfileobj(stream, file)
