"""A scheme as the fields of a form."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Self

from starlette.datastructures import FormData

from api.grader.games import assignment
from api.grader.results.scheme import RESERVED, Scheme
from api.process.errors import CommandError
from domain import games
from domain.validation.errors import InvalidValues

_LONGEST_NAME = 40


class Rule(NamedTuple):
    name: str
    description: str
    default: object
    choices: list[str]
    """Empty for a number."""


class HandRow(NamedTuple):
    """A criterion that is marked by hand. One that is new has no name yet."""

    name: str = ""
    title: str = ""
    weight: str = ""


@dataclass
class SchemeForm:
    """Each field as it was typed, so that a form that is refused comes back whole."""

    max_score: str
    rules: dict[str, str]
    weights: dict[str, str]
    by_hand: list[HandRow]
    column: str = ""

    @classmethod
    def of(cls, scheme: Scheme) -> Self:
        weights = {name: f"{each.weight:.12g}" for name, each in scheme.criteria.items()}
        by_hand = [HandRow(n, scheme.criteria[n].title, weights.pop(n)) for n in scheme.by_hand]
        rules = {name: str(value) for name, value in scheme.given_rules.items()}
        return cls(f"{scheme.max_score:.12g}", rules, weights, by_hand)

    @classmethod
    def sent(cls, fields: FormData) -> Self:
        def table(prefix: str) -> dict[str, str]:
            own = ((name, str(value).strip()) for name, value in fields.items())
            return {n.removeprefix(prefix): v for n, v in own if v and n.startswith(prefix)}

        columns = (map(str, fields.getlist(f"hand_{each}")) for each in HandRow._fields)
        by_hand = [HandRow(*row) for row in zip(*columns, strict=False) if row[1].strip()]
        max_score, column = (str(fields.get(name, "")) for name in ("max_score", "column"))
        return cls(max_score, table("rule."), table("weight."), by_hand, column)

    def scheme(self, game: str) -> Scheme:
        """Return the scheme that was typed, or raise `CommandError`."""
        by_hand: dict[str, object] = {}
        taken = {*RESERVED, *assignment(game).criteria, *(row.name for row in self.by_hand)}
        for name, title, weight in self.by_hand:
            if not name:
                name = "_".join(re.findall(r"\w+", title.casefold()))[:_LONGEST_NAME]
                while name in taken:
                    name += "_"
                taken.add(name)
            by_hand[name] = {"title": title, "weight": _value(weight)}
        try:
            return Scheme.of(
                game,
                max_score=_value(self.max_score),
                rules={name: _value(typed) for name, typed in self.rules.items()},
                weights={name: _value(typed) for name, typed in self.weights.items()},
                by_hand=by_hand,
            )
        except InvalidValues as error:
            raise CommandError(str(error)) from None


def rules_of(game: str) -> list[Rule]:
    model = games.game(game).rules
    described = model.model_json_schema(mode="serialization")["properties"]
    return [
        Rule(name, field.description or "", field.default, described[name].get("enum", []))
        for name, field in model.model_fields.items()
    ]


def _value(typed: str) -> object:
    """Return a field as a number if it is one. The scheme says what is wrong with any other."""
    with suppress(ValueError):
        return float(typed)
    return typed
