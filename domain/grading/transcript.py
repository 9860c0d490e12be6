"""What a program printed: the request of a check, derived from a game's own models."""

from functools import cache
from types import GenericAlias
from typing import Annotated, Any, get_args, get_origin

from pydantic import Field, StrictBool, field_validator

from domain.game import AnyGame
from domain.model import Input, derive, list_of, one_of
from domain.values import Integer, MustBe

MAX_ROUNDS = 10_000


class PrintedRound(Input):
    """One round as a program printed it. Its facts are required; the rest are claims."""


class PrintedGame(Input):
    """One game as a program printed it."""

    rounds: list[Any]


class Transcript(Input):
    """What one program printed over 1 to 10,000 games, with at most 10,000 rounds in all."""

    rules: Input
    require: list[str]
    games: list[PrintedGame]

    @field_validator("games", mode="before")
    @classmethod
    def _is_within_limit(cls, games: object) -> object:
        """Counted before any game is read, so that refusing costs little."""
        if isinstance(games, list):
            rounds = (game.get("rounds") for game in games if isinstance(game, dict))
            total = sum(len(played) for played in rounds if isinstance(played, list))
            if max(total, len(games)) > MAX_ROUNDS:
                raise ValueError(
                    f"must be at most {MAX_ROUNDS:,}, with {MAX_ROUNDS:,} rounds in all"
                )
        return games


@cache
def setup_facts(game: AnyGame) -> list[str]:
    return [name for name, field in game.setup.model_fields.items() if field.is_required()]


@cache
def round_claims(game: AnyGame) -> list[str]:
    return [name for name in game.round.model_fields if name not in game.facts]


@cache
def tally_claims(game: AnyGame) -> list[str]:
    return [f"{part}.{name}" for part in game.tallies for name in _tally(game, part).model_fields]


@cache
def transcript_model(game: AnyGame) -> type[Transcript]:
    claim = one_of(*round_claims(game), "outcome", *tally_claims(game))
    rules = _rules_model(game)
    return derive(
        f"{game.prefix}Transcript",
        Transcript,
        rules=(rules, rules()),
        require=(
            list_of(claim),
            Field(default=[], fail_fast=True, description="Claims that must be present."),
        ),
        games=(
            list_of(_game_model(game)),
            Field(min_length=1, fail_fast=True),
        ),
    )


def _rules_model(game: AnyGame) -> type[Input]:
    if not game.open_rules:
        return game.rules
    note = "Null leaves it open: any value passes that the program keeps to in all its games."
    fields = game.rules.model_fields
    opened = {name: _claim(fields[name].annotation, note) for name in game.open_rules}
    return derive(f"{game.prefix}CheckRules", game.rules, **opened)


def _game_model(game: AnyGame) -> type[PrintedGame]:
    fields: dict[str, Any] = {
        name: Integer if name in game.facts else game.setup.model_fields[name].rebuild_annotation()
        for name in setup_facts(game)
    }
    fields["outcome"] = _claim(game.outcome)
    tallies = {_tally(game, part) for part in game.tallies}
    printed = {tally: _printed(game, tally, Input) for tally in tallies}
    fields |= {part: _claim(printed[_tally(game, part)]) for part in game.tallies}
    rounds = list_of(_printed(game, game.round, PrintedRound))
    fields["rounds"] = rounds, Field(default=[], fail_fast=True)
    return derive(f"{game.prefix}PrintedGame", PrintedGame, **fields)


def _printed(game: AnyGame, model: Any, base: type[Input]) -> type[Input]:
    """A model with its claims made optional."""
    fields = {
        name: _unchecked(field.annotation) if name in game.facts else _claim(field.annotation)
        for name, field in model.model_fields.items()
    }
    return derive(model.__name__.replace(game.prefix, f"{game.prefix}Printed"), base, **fields)


def _tally(game: AnyGame, part: str) -> Any:
    return game.position.model_fields[part].annotation


def _claim(annotation: Any, description: str | None = None) -> Any:
    return _unchecked(annotation) | None, Field(default=None, description=description)


def _unchecked(annotation: Any) -> Any:
    """The type for input with no range: an impossible number is a finding, not a bad request."""
    if get_origin(annotation) is tuple:
        items = tuple(map(_unchecked, get_args(annotation)))
        return Annotated[GenericAlias(tuple, items), MustBe(f"{len(items)} whole numbers")]
    return {int: Integer, bool: StrictBool}.get(annotation, annotation)
