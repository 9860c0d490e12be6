"""Edit a student's source at the desk. The edit goes into their corrected copy."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path, PurePath

from api.grader import languages
from api.grader.intake.files import files_in, is_clutter
from api.grader.judgement import Judgement
from api.grader.results.folder import GradingFolder, save
from api.grader.results.marked_class import Student
from api.grader.results.overrides import Mistake
from api.grader.text import decode, one_line


def save_file(folder: GradingFolder, student: Student, name: str, text: str) -> None:
    """Change or add one file in a student's copy, or with no text, leave it out of that.

    The folder must be claimed. A name that a new file cannot have raises `Mistake`.
    """
    if is_clutter(student.id):
        raise Mistake(f"A copy cannot be named {student.id}. Rename the submission.")
    played, copy = folder.program(student.entry.played_fingerprint), student.decided.copy
    places = [file.relative_to(played) for file in files_in(played)]
    place = next((each for each in places if one_line(str(each)) == name), None)
    if not place and not (re.fullmatch(r"\w[\w .-]{,60}", name) and _is_source(name)):
        raise Mistake("Give the file a plain name that says its language, such as Main.java.")
    if not text.strip() and (not place or len(places) == 1):
        raise Mistake("That would leave nothing to play.")
    if copy and copy.is_dir() and (not place or (copy / place).is_file()):
        _write(copy / (place or name), text)
        return
    with folder.scratch() as scratch:
        shutil.copytree(played, draft := scratch / "copy")
        _write(draft / (place or name), text)
        if copy:  # It is a single file or a zip, which the desk cannot edit in place.
            folder.drop(copy)
        folder.corrected.mkdir(exist_ok=True)
        target = folder.corrected / student.id
        if target.exists():  # It holds nothing that counts.
            folder.drop(target)
        shutil.move(draft, target)


def first_error(runs: Judgement, files: Sequence[str]) -> tuple[str, int]:
    """Return the file and the line that a compiler or a crash names, or else the first of each."""
    for line in runs.dialogue:
        for file in files:
            if found := re.search(
                rf'{re.escape(PurePath(file).name)}(?::|", line )(\d+)', line.text
            ):
                return file, int(found[1])
    return files[0] if files else "", 1


def _is_source(name: str) -> bool:
    return PurePath(name).suffix.lower() in {*languages.SUFFIXES, ".h"}


def _write(file: Path, text: str) -> None:
    """Save text from a form with the file's own line ends and encoding, which it may need."""
    if not text.strip():
        file.unlink()
        return
    old, encoding = decode(file.read_bytes() if file.exists() else b"")
    text = text if "\r\n" in old else text.replace("\r\n", "\n")
    try:
        save(file, text.encode("utf-8" if old.isascii() else encoding))
    except UnicodeEncodeError:
        save(file, text.encode())
