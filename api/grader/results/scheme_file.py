"""A scheme as the marker keeps it, in TOML: reading one, and writing one to edit."""

import json
import re
import textwrap
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import unquote

from api.grader.games import assignment
from api.grader.results.scheme import Scheme
from api.grader.results.spreadsheet import as_name
from api.grader.text import decode, one_line, plain
from api.process.errors import CommandError
from domain import games
from domain.validation.errors import InvalidValues

MAX_SCHEME_BYTES = 50_000
_LONGEST_LINE = 1_000
"""tomllib's time grows with the square of the dots in a key."""
_LINES_TRIED = 5

Entries = Mapping[str, Any]


class SchemeFile(NamedTuple):
    """A scheme's entries, with its lines, so that an error can name the one at fault."""

    name: str
    lines: Sequence[str]
    entries: Entries
    """With every key in lower case. `Scheme` checks them."""

    @classmethod
    def read(cls, path: Path) -> Self:
        with path.open("rb") as file:
            return cls.parse(str(path), file.read(MAX_SCHEME_BYTES + 1))

    @classmethod
    def parse(cls, name: str, saved: bytes) -> Self:
        """Return the file that has these bytes, or raise `CommandError`."""
        text = plain(decode(saved).text).replace("\N{NO-BREAK SPACE}", " ")
        lines = text.split("\n")
        if len(saved) > MAX_SCHEME_BYTES or max(map(len, lines)) > _LONGEST_LINE:
            raise CommandError(
                f"{name}: A scheme is at most {MAX_SCHEME_BYTES:,} bytes of text, in lines of at "
                f"most {_LONGEST_LINE:,} characters."
            )
        if not text.strip():
            raise CommandError(
                f"{name}: It is empty. `parlour scheme GAME` prints one to start from."
            )
        try:
            return cls(name, lines, _parsed(f"{text}\n"))
        except (ValueError, RecursionError) as error:
            raise _not_toml(name, lines, str(error)) from None

    def error(self, keys: Sequence[str], cause: str) -> CommandError:
        """Return an error that names the line that sets `keys`, or else the table around them."""
        for depth in range(len(keys), 0, -1):
            if line := self._line(keys[:depth]):
                return CommandError(f"{self.name}, line {line}: {cause}")
        return CommandError(f"{self.name}: {cause}")

    def _line(self, keys: Sequence[str]) -> int | None:
        """Find the line that sets `keys` by parsing up to it: tomllib gives no positions."""
        naming = (
            number
            for number, line in enumerate(self.lines, 1)
            if keys[-1] in as_name(line.partition("#")[0])
        )
        for number in islice(naming, _LINES_TRIED):
            with suppress(ValueError, KeyError, TypeError):
                value: Any = _parsed("\n".join(self.lines[:number]))
                for key in keys:
                    value = value[key]
                return number
        return None


def amended(game: str, file: SchemeFile | None, amendments: Entries) -> Scheme:
    """Return a file's scheme, with the rules, weights and maximum that `amendments` names.

    A fault of the file's raises `CommandError`, and one of the amendments' `InvalidValues`.
    """
    entries = dict(file.entries if file else {})
    amendments = {name: value for name, value in amendments.items() if value != {}}
    for name, value in amendments.items():
        old = entries.get(name)
        entries[name] = old | value if isinstance(old, dict) and isinstance(value, dict) else value
    try:
        return Scheme.of(game, **entries)
    except InvalidValues as error:
        keys = [unquote(token) for token in (error.faults[0].pointer or "#").split("/")[1:]]
        if not file or _sets(amendments, keys[:2]):
            raise
        raise file.error(keys, str(error)) from None


def _sets(entries: object, keys: Sequence[str]) -> bool:
    if not keys:
        return True
    return isinstance(entries, Mapping) and keys[0] in entries and _sets(entries[keys[0]], keys[1:])


def starter(game: str) -> Scheme:
    """Return the scheme that covers all that the assignment asks."""
    played, by_hand = assignment(game).criteria, assignment(game).by_hand
    return Scheme.of(
        game,
        weights={name: each.starter_weight or each.weight for name, each in played.items()},
        by_hand={name: {"title": title, "weight": weight} for name, title, weight in by_hand},
    )


def as_toml(scheme: Scheme) -> str:
    """Return a scheme's file, with comments for whoever edits it."""
    return "".join(f"{line}\n" for line in _lines(scheme))


def _lines(scheme: Scheme) -> Iterator[str]:
    yield f"# A marking scheme for {assignment(scheme.game).title}. Edit it, and then:"
    yield f"#     parlour grade {scheme.game} PATH --scheme THIS_FILE"
    yield "\n# The marks that the weights share out."
    yield f"max_score = {scheme.max_score:.12g}"

    yield "\n# Take the # off a rule that your assignment changes. Where it leaves a question open,"
    yield "# leave the rule unset, and any fair reading passes."
    yield "[rules]"
    for name, field in games.game(scheme.game).rules.model_fields.items():
        value = json.dumps(scheme.given_rules.get(name, field.default))
        yield f"{'' if name in scheme.given_rules else '# '}{name} = {value}  # {field.description}"

    yield "\n# These are marked by playing. At 0, a criterion is reported but does not count."
    yield "[weights]"
    for name, criterion in scheme.criteria.items():
        if name not in scheme.by_hand:
            yield from (f"# {line}" for line in textwrap.wrap(criterion.rule, 96))
            yield f"{name} = {criterion.weight:.12g}"

    yield "\n# These you mark yourself. Their weights count like the others."
    for name in scheme.by_hand:
        weight, title, _ = scheme.criteria[name]
        yield f"[by_hand.{name if name.isascii() else _quoted(name)}]"
        yield f"title = {_quoted(title)}\nweight = {weight:.12g}\n"
    yield '# [by_hand.style]\n# title = "The code is easy to read"\n# weight = 10'


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # TOML has all of JSON's escapes for one line.


def _parsed(text: str) -> dict[str, Any]:
    return _with_plain_keys(tomllib.loads(text))


def _with_plain_keys(table: dict[str, Any]) -> dict[str, Any]:
    """Return a table with its keys at every depth as `as_name` gives them."""
    plain_table: dict[str, Any] = {}
    for key, value in table.items():
        if as_name(key) in plain_table:
            raise ValueError(f"{as_name(key)} is there twice")
        plain_table[as_name(key)] = _with_plain_keys(value) if isinstance(value, dict) else value
    return plain_table


def _not_toml(name: str, lines: Sequence[str], message: str) -> CommandError:
    """Reword tomllib's error, with advice for a word processor's quotes or a decimal comma."""
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message)
    if not found:
        return CommandError(f"{name}: It is not plain text in TOML: {one_line(message)}.")
    line = lines[int(found[2]) - 1]
    cause = f"It is not TOML: {found[1]}."
    if re.search("[\u201c\u201d\u201e]", line):
        cause = 'Text goes between straight quotation marks, as in title = "Style".'
    elif re.search(r"=\s*\d+,\d", line):
        cause = "A number takes a decimal point, as in 7.5."
    return CommandError(f"{name}, line {found[2]}: {cause}")
