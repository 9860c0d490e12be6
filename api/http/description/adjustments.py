"""The few schemas that a client generator would get wrong in the form that pydantic gives.

No branch that is added here admits a new value, so the JSON that is described stays the same.
"""

from typing import Any

from api.http.description.enums import PROBLEM_CODES

_FOR_GENERATORS = {"description": "This adds no value. It is here for client generators."}
_WHOLE_NUMBER = {"type": "number", "multipleOf": 1, **_FOR_GENERATORS}
_NO_OBJECT = {
    "type": "object",
    "oneOf": [{"type": "string"}, {"type": "boolean"}],
    **_FOR_GENERATORS,
}


def adjust(schemas: dict[str, Any]) -> None:
    _let_java_read_any_value(schemas["Finding"]["properties"])
    _list_the_codes(schemas["Problem"]["properties"]["code"])
    for schema in schemas.values():
        _name_the_seed(schema.get("properties", {}))


def _let_java_read_any_value(finding: dict[str, Any]) -> None:
    """openapi-generator writes Java that does not compile for a union with an array in it.

    But it reads a union that names all six JSON types as `Object`, so name the missing ones.
    TypeScript and Python keep the exact union.
    """
    finding["expected"]["anyOf"] += [_WHOLE_NUMBER]
    finding["actual"]["anyOf"] += [_WHOLE_NUMBER, _NO_OBJECT]


def _list_the_codes(code: dict[str, Any]) -> None:
    """In 1.0.0 a code was any string, so a TypeScript program may put one of its own there.

    With the enum in an `anyOf` beside `type`, TypeScript keeps `string` and the others get the
    enum. Leave the field with no description, or Java wraps it in a class.
    """
    code["anyOf"] = [{"type": "string", "enum": list(PROBLEM_CODES)}]


def _name_the_seed(fields: dict[str, Any]) -> None:
    """Java needs a class for "integer or string", and would name it after its first use."""
    if any(branch["type"] == "integer" for branch in fields.get("seed", {}).get("anyOf", ())):
        fields["seed"]["title"] = "Seed"
