"""List the submissions in a class."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import gettempdir
from unicodedata import normalize
from zipfile import ZipFile

from api.grader import languages, limits
from api.grader.errors import DiskFull, Missing, Unsupported
from api.grader.intake import course_systems, files, zip_names
from api.grader.intake.submission import Submission
from api.grader.languages import wrappers
from api.grader.languages.choosing import likeliest
from api.grader.text import one_line
from api.process.errors import CommandError

_MOST_FILES_OF_A_PROGRAM = 30
"""No one writes these games in more source files than this."""
_LONGEST_ID = 200
"""In bytes. An id names a file."""
_TOOL_FILES = re.compile(
    r"\._.*|\.(DS_Store|git\w*|idea|vscode|parlour)|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini"
)


@dataclass(frozen=True)
class Roster:
    submissions: list[Submission]
    warnings: Sequence[str] = ()


def find_one(path: Path) -> Roster:
    """Return a roster of the one submission at `path`."""
    return Roster(list(_with_unique_ids([Submission.at(path)])))


def find_class(path: Path, scratch: Path, *, as_before: bool = False) -> Roster:
    """Return the submissions in a folder or a zip. A zip is unpacked into `scratch`.

    With `as_before`, its names are decoded as they were before release 1.3.0.
    """
    folders = [_opened(path, scratch, as_before)]
    while inner := _wrapped_class(folders[-1]):
        folders.append(inner)
    folder = folders[-1]
    found, others = course_systems.recognise(_entries(folder))
    loose = [entry for entry in others if _is_submission(entry)]
    if not found and not loose:
        raise CommandError(f"{path}: It holds no folders, zips or source files to grade.")
    recognised = set(_entries(folder)) - set(others)
    warnings = [*_left_out(path, folders, {*folders, *recognised, *loose}), *_superseded(found)]
    has_sources = any(entry.suffix.lower() in languages.SUFFIXES for entry in loose)
    if has_sources and len(loose) > 1 and not found and not _holds_several_programs(folder):
        warnings.append("These look like the parts of one program. If they are, pass --one.")
    if not found and len(loose) == 1 and files.is_zip(loose[0]):
        name = one_line(loose[0].name)
        warnings.append(
            f"{name} was graded as one submission. If it is the class, pass it as PATH."
        )
    submissions = _with_unique_ids([*found, *map(Submission.at, loose)])
    return Roster(sorted(_with_former_ids(list(submissions)), key=_natural_order), warnings)


def with_former_names(roster: Roster, path: Path, scratch: Path, spare: Path) -> Roster:
    """Return the roster of a zip, with each submission as an older release knew it too.

    `scratch` is where the zip was unpacked, and `spare` is an empty folder.
    """
    with ZipFile(path) as archive:
        members = archive.infolist()
    now, then = zip_names.decoded(members), zip_names.as_before(members)
    if now == then:
        return roster
    former = find_class(path, spare, as_before=True).submissions
    owners = {file: each for each in former for _, file in each.files()}
    was = {scratch / now[member]: owners.get(spare / then[member]) for member in members}
    submissions = []
    for each in roster.submissions:
        own = {old.id: old for _, file in each.files() if (old := was.get(file))}
        ids = tuple({*each.former_ids, *own} - {each.id})
        submissions.append(replace(each, former_ids=ids, as_before=next(iter(own.values()), None)))
    return replace(roster, submissions=submissions)


def _opened(path: Path, scratch: Path, as_before: bool) -> Path:
    """Return the class's folder, which for a zip is `scratch` with the zip unpacked in it."""
    if path.is_dir():
        return path
    if not files.is_zip(path):
        raise CommandError(f"{path}: A class is a folder or a zip. For one submission, pass --one.")
    try:
        allowance = files.Allowance(limits.CLASS_BYTES, limits.CLASS_FILES)
        files.unzip(path, scratch, allowance, as_before=as_before)
    except DiskFull as error:
        advice = f"Make room in {gettempdir()}, or name another folder in TMPDIR."
        raise CommandError(f"{error} {advice}") from None
    except Missing as error:
        raise CommandError(str(error)) from None
    except Unsupported as error:
        raise CommandError(f"{path}: {error}") from None
    return scratch


def _left_out(path: Path, folders: Sequence[Path], used: set[Path]) -> Iterator[str]:
    """Yield a warning for each entry that is not used, in the class or in a folder around it."""
    for folder in folders:
        names = {entry.name for entry in folder.iterdir()}
        if not path.is_dir():
            names |= files.names_in(path, folder.relative_to(folders[0]))
        for name in sorted(names):
            entry, shown = folder / name, one_line(name)
            if entry in used or _TOOL_FILES.fullmatch(name):
                continue
            if files.is_clutter(name) or not entry.exists():
                yield f"{shown} is hidden, a link or a tool's own, so it was left out."
            elif not files.is_left_out(entry):
                yield f"{shown} is not a folder, a zip or a source file, so it was left out."


def _superseded(submissions: Sequence[Submission]) -> Iterator[str]:
    """Yield a warning for each student whose earlier attempts were left out."""
    for submission in submissions:
        if names := ", ".join(entry.name for entry in submission.superseded):
            yield one_line(f"Only the last attempt of {submission.name} counts. Left out: {names}.")


def _entries(folder: Path) -> list[Path]:
    return sorted(entry for entry in folder.iterdir() if not files.is_left_out(entry))


def _is_submission(entry: Path) -> bool:
    """Whether an entry may hold a program, even one that the grader cannot play."""
    if entry.is_dir() or entry.suffix.lower() in {".zip", *languages.PROGRAM_SUFFIXES}:
        return True
    return os.access(entry, os.R_OK) and bool(wrappers.unwrap(entry.parent, Path(entry.name)))


def _wrapped_class(folder: Path) -> Path | None:
    """Return the only folder in this one if the class is in there, and not one student's work."""
    found, others = course_systems.recognise(_entries(folder))
    match [entry for entry in others if _is_submission(entry)]:
        case [only] if not found and only.is_dir() and not only.is_symlink():
            is_class = course_systems.recognise(_entries(only))[0] or _holds_several_programs(only)
            return only if is_class or _wrapped_class(only) else None
    return None


def _holds_several_programs(folder: Path) -> bool:
    """Whether a folder looks like a class, and not like the parts of one student's program."""
    entries = [entry for entry in _entries(folder) if _is_submission(entry)]
    sources = [
        each for each in entries if each.suffix.lower() in languages.SUFFIXES and each.is_file()
    ]
    if len(sources) > _MOST_FILES_OF_A_PROGRAM:
        return True
    loose = languages.programs_among(folder, [Path(source.name) for source in sources])
    programs = len(likeliest(loose))
    for entry in entries:
        if programs < 2:
            programs += files.is_zip(entry) or (entry.is_dir() and _has_program(entry))
    return programs > 1


def _has_program(folder: Path) -> bool:
    """Whether a folder holds a program or a zip, at any depth."""
    try:
        own = list(files.files_in(folder))
        places = [file.relative_to(folder) for file in own]
        return any(map(files.is_zip, own)) or bool(languages.programs_among(folder, places))
    except OSError:
        return True  # Grading it will say why it cannot be read.


def _with_unique_ids(submissions: Sequence[Submission]) -> Iterator[Submission]:
    """Give each a printable id of its own, even on a file system that ignores case."""
    uses = Counter(submission.id.casefold() for submission in submissions)
    taken: set[str] = set()
    for submission in submissions:
        wanted = submission.id
        if uses[wanted.casefold()] > 1 and len(submission.parts) == 1:
            wanted = next(iter(submission.parts.values())).name  # As with s1.py beside s1.zip.
        wanted = _printable(wanted)
        chosen, number = wanted or "submission", 1
        while chosen.casefold() in taken:
            number += 1
            chosen = f"{wanted}-{number}"
        taken.add(chosen.casefold())
        yield replace(submission, id=chosen, name=one_line(submission.name))


def _with_former_ids(submissions: Sequence[Submission]) -> Iterator[Submission]:
    """Give each the ids that release 1.1.0 may have given it, so that its overrides still apply.

    That release took each entry that it did not recognise for a submission of its own. An id that
    could mean two submissions is given to neither.
    """
    claims: dict[str, set[str]] = {}
    for submission in submissions:
        names = set(submission.former_ids)
        for entry in submission.parts.values():
            names |= {Submission.at(entry).id, entry.name}
        claims[submission.id] = {submission.id, *map(_printable, names)}
    uses = Counter(name for names in claims.values() for name in {*map(str.casefold, names)})
    for submission in submissions:
        own = [
            name for name in claims[submission.id] - {submission.id} if uses[name.casefold()] == 1
        ]
        yield replace(submission, former_ids=tuple(sorted(own)) if submission.origin else ())


def _printable(name: str) -> str:
    return one_line(name).replace("/", "-").encode()[:_LONGEST_ID].decode(errors="ignore")


def _natural_order(submission: Submission) -> list[str]:
    """Return a key that sorts by name, with `s2` before `s10` and `Díaz` before `Dunn`."""
    words = re.split(r"(\d+)", normalize("NFKD", f"{submission.name} {submission.id}").casefold())
    return [word.zfill(20) if word.isdigit() else word for word in words]
