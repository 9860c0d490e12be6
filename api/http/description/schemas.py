"""Bring the generated JSON Schemas to the names and forms that client generators read best.

No branch that is added here admits a new value, so the JSON that is described stays the same.
"""

import re
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from api.grader.results.marks import GradeVerdict, MarkStatus
from api.http.description.responses import Json
from api.http.problems import PROBLEM_CODES
from domain import games
from domain.chance import ChanceSource
from domain.check.report import Verdict
from domain.rooms.models import RoomStatus
from domain.session import Order
from domain.validation.models import Model
from domain.views import GameStatus

_SHARED_ENUMS = {
    "ChanceSource": get_args(ChanceSource),
    "CriterionStatus": get_args(MarkStatus),
    "GameName": games.NAMES,
    "GameStatus": get_args(GameStatus),
    "GradeVerdict": get_args(GradeVerdict),
    "HistoryInclusion": ("rounds",),
    "HistoryOrder": get_args(Order),
    "ProblemCode": PROBLEM_CODES,
    "RoomStatus": get_args(RoomStatus),
    "Verdict": get_args(Verdict),
}
_SCHEMAS = "#/components/schemas/"
_FOR_GENERATORS = {"description": "This adds no value. It is here for client generators."}
_WHOLE_NUMBER = {"type": "number", "multipleOf": 1, **_FOR_GENERATORS}
_NO_OBJECT = {
    "type": "object",
    "oneOf": [{"type": "string"}, {"type": "boolean"}],
    **_FOR_GENERATORS,
}


def tidy_schemas(document: Json) -> None:
    _shorten_names(document)
    schemas = document["components"]["schemas"]
    _inherit_descriptions(schemas, Model)
    for part in _objects_in([document["paths"], schemas]):
        _simplify(part)
    for operations in document["paths"].values():
        for operation in operations.values():
            for parameter in operation.get("parameters", ()):
                _simplify_parameter(parameter.get("schema", {}))
    _let_java_read_any_value(schemas["Finding"]["properties"])
    for schema in schemas.values():
        _name_the_seed(schema.get("properties", {}))
    _name_enums(document)
    document["components"]["schemas"] = dict(sorted(schemas.items()))


def _objects_in(part: Any) -> Iterator[Json]:
    """Yield every JSON object at any depth, each before those inside it."""
    if isinstance(part, dict):
        yield part
        part = list(part.values())
    if isinstance(part, list):
        for item in part:
            yield from _objects_in(item)


def _shorten_names(document: Json) -> None:
    schemas, new_references = document["components"]["schemas"], {}
    rules = "|".join(games.game(name).rules.__name__ for name in games.NAMES)
    for old in list(schemas):
        # FastAPI puts the module in front of a name that an added route's model has too.
        new = re.sub(r"^(api|domain)__\w+__", "", old)
        # Rules are optional in a request and complete in a reply, so they have two schemas.
        new = re.sub(f"^({rules})-(?:(Input)|Output)$", r"\1\2", new)
        if new != old:
            schemas[new] = schemas.pop(old) | {"title": new}
            new_references[_SCHEMAS + old] = _SCHEMAS + new
    for part in _objects_in(document):
        for key, value in part.items():
            if isinstance(value, str):
                part[key] = new_references.get(value, value)


def _inherit_descriptions(schemas: Json, base: type[Model]) -> None:
    """Describe a game's own model that has no docstring by the common base that it fills in."""
    for model in base.__subclasses__():
        inherited = model.__bases__[-1].__doc__
        if inherited and model.__module__.startswith("domain.") and model.__name__ in schemas:
            schemas[model.__name__].setdefault("description", inherited)
        _inherit_descriptions(schemas, model)


def _simplify(part: Json) -> None:
    # A title that only repeats a field's name would become the name of a generated class.
    for name, field in part.items():
        if isinstance(field, dict) and field.get("title") == name.title().replace("_", " ") != name:
            del field["title"]
    # Generators disagree about `prefixItems`, and two dice need only a length.
    items = part.get("prefixItems")
    if isinstance(items, list) and items and all(item == items[0] for item in items):
        part["items"] = part.pop("prefixItems")[0]
    # FastAPI writes each limit as a float.
    for limit in ("minimum", "maximum"):
        if isinstance(part.get(limit), float) and part[limit].is_integer():
            part[limit] = int(part[limit])


def _simplify_parameter(schema: Json) -> None:
    """Drop the null, the empty default and the repeated texts that FastAPI gives a parameter."""
    if schema.get("anyOf", [])[1:] == [{"type": "null"}]:
        schema |= schema.pop("anyOf")[0]
    for repeated in ("title", "description"):
        schema.pop(repeated, None)
    if schema.get("default") in ([], ""):
        del schema["default"]


def _name_enums(document: Json) -> None:
    """Make each known enum a schema of its own, so that a generated client has one type for it."""
    names: dict[str, str] = {}
    for known, values in (*_SHARED_ENUMS.items(), *_enums_of_games()):
        names.setdefault(str(list(values)), known)  # Of two with the same values, the first wins.
    for part in list(_objects_in(document)):
        if name := names.get(str(part.get("enum"))):
            enum = {"title": name, "type": part.pop("type"), "enum": part.pop("enum")}
            document["components"]["schemas"][name] = enum
            part["$ref"] = _SCHEMAS + name


def _enums_of_games() -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each `Literal` that a game has named. Morra's `Side` is published as `MorraSide`."""
    for part in ("rules", "transcript", "room_views"):
        for game in games.names_with(part):
            prefix = games.game(game).prefix
            for name, value in vars(games.load(game, part)).items():
                if get_origin(value) is Literal:
                    yield prefix + name.removeprefix(prefix), get_args(value)


def _let_java_read_any_value(finding: Json) -> None:
    """Make a finding's unions name all six JSON types, which Java then reads as `Object`.

    For any other union with an array in it, openapi-generator writes Java that does not compile.
    """
    finding["expected"]["anyOf"] += [_WHOLE_NUMBER]
    finding["actual"]["anyOf"] += [_WHOLE_NUMBER, _NO_OBJECT]


def _name_the_seed(fields: Json) -> None:
    """Name the class that Java makes for "integer or string", or its first use would name it."""
    branches = fields.get("seed", {}).get("anyOf", ())
    if {"integer", "string"} <= {branch.get("type") for branch in branches}:
        fields["seed"]["title"] = "Seed"
