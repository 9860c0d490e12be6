"""Let a program find and read its own files, as it did on Windows or a Mac."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from api.grader import limits
from api.grader.intake.files import files_in
from api.grader.languages.language import Source, all_code
from api.grader.running.workspace import Workspace
from api.grader.text import read_text

_QUOTED = re.compile(r"""(?=["']([^"'\n]{1,200})["'])""")
_IN_A_HOME = re.compile(r"""(?<=["'])(?=/(Users|content|home)/[^"'\n]+\.\w+["'])""")
_TEXT_SUFFIXES = (".txt", ".csv", ".ini", ".cfg", ".json")
_DATA_FILE = re.compile(r"(?i).*\w\.(txt|csv|ini|cfg|json|xml|dat|bin|log|pkl|db|wav|mp3|png|jpg)")
_WRITES_FILES = re.compile(
    r"""["'][wa][b+t]*["']\s*[,)]|Writer\(|OutputStream\(|ofstream|(write|append)File|write_text"""
)
_NAMES_AN_ENCODING = re.compile(r"(?i)utf.?16|1252|latin.?1|8859|['\"](ansi|mbcs|gbk|rb)['\"]")


def with_local_paths(sources: Sequence[Source]) -> list[Source]:
    """Make each path into the student's home folder relative, so that `supply` can link it."""
    return [replace(source, text=_IN_A_HOME.sub(".", source.text)) for source in sources]


def supply(workspace: Workspace, sources: Sequence[Source], start: Path) -> None:
    """Give each file that the code names under that name too, and in UTF-8.

    The name may differ in letter case or separators, or lead through folders that are not here.
    `start` is the folder in which the program starts.
    """
    code = all_code(sources)
    files = [file.relative_to(workspace.source) for file in files_in(workspace.source)]
    entries: dict[str, list[Path]] = {}
    for entry in sorted({*files, *(folder for file in files for folder in file.parents[:-1])}):
        entries.setdefault(entry.name.lower(), []).append(entry)
    used: set[Path] = set()
    for quoted in sorted(set(_QUOTED.findall(code))):
        name = quoted.replace("\\\\", "\\")
        *folders, last = re.split(r"[\\/]", name)
        for part in (*folders, last):
            for suffix in ("", ".js"):  # Node adds this one itself.
                for entry in entries.get(f"{part}{suffix}".lower(), []):
                    _link(workspace, entry.with_name(f"{part}{suffix}"), entry)
        if named := [entry for entry in entries.get(last.lower(), []) if entry.suffix]:
            near = {part.lower() for part in (*start.parts, *folders)}
            file = max(named, key=lambda each: sum(part.lower() in near for part in each.parts))
            _link(workspace, start / name, file)
            used.add(file)
    if not _NAMES_AN_ENCODING.search(code):
        # Windows drops the carriage returns as it reads, unless the program sees to them itself.
        line_end = "\r\n" if "\\r" in code else "\n"
        for file in used:
            _recode(workspace, file, line_end)


def absent_file(workspace: Workspace, code: str) -> str | None:
    """Return a data file that the code names, and that may exist only on the student's machine."""
    present = tuple(file.name.lower() for file in files_in(workspace.source))
    writes_files = _WRITES_FILES.search(code)
    for name in filter(_DATA_FILE.fullmatch, _QUOTED.findall(code)):
        *folders, last = re.split(r"[\\/]+", name.removeprefix("./"))
        # A program can make a file of its own here too, but not in a folder that is missing.
        may_make_it = not folders and writes_files
        if not last.lower().endswith(present) and not may_make_it:
            return last
    return None


def _link(workspace: Workspace, alias: Path, entry: Path) -> None:
    """Make `alias` lead to `entry` in every run. Both are relative to the submission."""
    alias = Path(os.path.normpath(alias))
    # A name may be no path at all, or be taken. Then the program does without.
    with suppress(OSError, ValueError):
        link = workspace.adapted / alias
        is_inside = link.resolve().is_relative_to(workspace.adapted)
        if is_inside and not (workspace.source / alias).exists():
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(workspace.as_seen(workspace.scratch / entry))


def _recode(workspace: Workspace, place: Path, line_end: str) -> None:
    """Give runs a text file in UTF-8, with `line_end` in place of Windows's."""
    file = workspace.source / place
    is_text = place.suffix.lower() in _TEXT_SUFFIXES and file.is_file()
    if is_text and file.stat().st_size < limits.TEXT_BYTES:
        workspace.adapt(place, read_text(file).replace("\r\n", line_end))
