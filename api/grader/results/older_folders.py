"""Open a grading folder of release 1.1.0 or 1.2.0. Neither kept a `memory.json`.

Both left `decisions.json`, with the fingerprint of each submission that was last `shown`, and of
the one that each row was `decided` on. Release 1.2.0 added `scheme.json` and `written.json`.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from api.grader.games import NAMES, assignment
from api.grader.intake.submission import Submission
from api.grader.results.folder import GradingFolder
from api.grader.results.marks import Override
from api.grader.results.memory import EarlierWork, Entry, Memory, Options, StudentIndex
from api.grader.results.record import fingerprint
from api.grader.results.scheme import Scheme

_SECONDS_TO_PUBLISH = 60
"""A result that is younger than the folder's own files by more than this has been edited."""


def recall(folder: GradingFolder) -> Memory | None:
    """Return what an older folder knows, or None if it is not one."""
    known = _json(folder.state / "decisions.json")
    shown: dict[str, str] = known.get("shown", {})
    records = [record for each in shown.values() if (record := folder.record(each))]
    results = _json(folder.path / "grades.json")
    game = results.get("game") or _game_of(records[0].examination.criteria if records else ())
    if not shown or not game:
        return None
    names = {each["id"]: each["name"] for each in results.get("submissions", ())}
    outdated = defaultdict(list)
    for row, decided_on in known.get("decided", {}).items():
        override = Override(*json.loads(row))
        if shown.get(override.id) != decided_on:
            outdated[override.id].append(override)
    entries = [
        Entry(
            id=id,
            name=names.get(id, id),
            fingerprint=each,
            played_fingerprint=each,
            earlier=EarlierWork(decisions=tuple(outdated[id])) if id in outdated else None,
        )
        for id, each in shown.items()
    ]
    scheme = _json(folder.state / "scheme.json")
    options = Options(
        stored_scheme=Memory(game=game, scheme=scheme).last_scheme if scheme else None,
        python=next((record.python for record in records if record.python), None),
    )
    return Memory(
        game=game,
        is_class=len(shown) > 1,
        options=options,
        needs_options=not scheme and not _had_no_options(folder, game, shown, results),
        scheme=scheme,
        entries=tuple(entries),
    )


def recognised(
    folder: GradingFolder,
    entries: Mapping[str, Entry],
    submissions: Mapping[str, Submission],
    game: str,
    rules: Sequence[object],
) -> dict[str, Entry]:
    """Return the entries, with the digests of the files that an older release last showed.

    It stored only a fingerprint of the id, the files and the rules together. If none of `rules`
    gives that from a submission, the work is new.
    """
    found = dict(entries)
    unknown = [each for each in entries.values() if not each.work and not each.has_left]
    copies = folder.copies(StudentIndex(entries.values())) if unknown else {}
    for entry in unknown:
        submission, found[entry.id] = submissions[entry.id], entry.but(work=entry.fingerprint)
        for id, each in product((entry.id, *entry.former_ids), rules):
            as_it_was = replace(submission.as_before or submission, id=id)
            if fingerprint(as_it_was, game, each) == entry.fingerprint:
                found[entry.id] = entry = entry.but(work=submission.work)
                if entry.id in copies:
                    copy = replace(as_it_was, parts=Submission.at(copies[entry.id]).parts)
                    played = fingerprint(copy, game, each)
                    found[entry.id] = entry.but(copy_work=copy.work, played_fingerprint=played)
                break
    return found


def results(folder: GradingFolder, digest: Callable[[Path], str]) -> dict[str, str]:
    """Return the digest of each result as an older release wrote it, or none if it was edited."""
    stored = [folder.state / f"{name}.json" for name in ("decisions", "scheme", "written")]
    if not stored[0].exists():
        return {}
    end = max(file.stat().st_mtime for file in stored if file.exists()) + _SECONDS_TO_PUBLISH
    pages = (f"feedback/{id}.html" for id in _json(stored[0]).get("shown", ()))
    names = ("index.html", "grades.csv", "grades.json", *pages)
    files = {name: folder.path / name for name in names}
    return _json(stored[2]) | {
        name: digest(file) if file.stat().st_mtime < end else ""
        for name, file in files.items()
        if file.is_file()
    }


def _had_no_options(
    folder: GradingFolder, game: str, shown: Mapping[str, str], results: Mapping[str, Any]
) -> bool:
    """Whether the results show that the default rules, weights and maximum were used."""
    scheme = Scheme.of(game)

    def by_default(submission: Mapping[str, Any]) -> float:
        passed = (name for name, each in submission["criteria"].items() if each["status"] == "pass")
        return round(sum(scheme.worth[name] for name in passed), 2)

    unpacked = (Submission(id, id, {Path(): folder.program(each)}) for id, each in shown.items())
    return (
        results.get("max_score") == scheme.max_score
        and all(each["score"] == by_default(each) for each in results["submissions"])
        and any(fingerprint(each, game, {}) == shown[each.id] for each in unpacked)
    )


def _game_of(criteria: Collection[str]) -> str | None:
    """Return the game with the fewest criteria that has all of these."""
    fitting = [name for name in NAMES if set(criteria) <= assignment(name).criteria.keys()]
    return min(fitting, key=lambda name: len(assignment(name).criteria)) if criteria else None


def _json(file: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(file.read_bytes()))
    except (FileNotFoundError, ValueError):
        return {}
