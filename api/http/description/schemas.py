"""The models' JSON Schemas, in the forms that client generators read best."""

from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import (
    GenerateJsonSchema,
    JsonSchemaMode,
    JsonSchemaValue,
    models_json_schema,
)
from pydantic_core import core_schema

from api.http.description.adjustments import adjust
from api.http.description.enums import Enums
from api.http.parameters import Parameters
from domain import games
from domain.validation.models import Model

Json = dict[str, Any]

_REFERENCE = "#/components/schemas/{model}"


class Schemas:
    """The schemas of some requests and replies, and of all that they refer to."""

    def __init__(self, requests: Iterable[type[Model]], replies: Iterable[type[Model]]) -> None:
        uses: list[tuple[type[Model], JsonSchemaMode]] = [
            *((model, "validation") for model in requests),
            *((model, "serialization") for model in replies),
        ]
        self._references, found = models_json_schema(
            uses, ref_template=_REFERENCE, schema_generator=_Generator
        )
        self._models = {name: schema | {"title": name} for name, schema in found["$defs"].items()}
        adjust(self._models)
        self._enums = Enums()

    def by_name(self) -> Json:
        """Ask last, since the parameters refer to enums too."""
        models = self._enums.named(self._models)
        return dict(sorted({**models, **self._enums.used}.items()))

    def of_request(self, model: type[Model]) -> Json:
        return self._references[model, "validation"]

    def of_reply(self, model: type[Model]) -> Json:
        return self._references[model, "serialization"]

    def of_parameters(self, model: type[Parameters]) -> dict[str, Json]:
        """By each one's name. One that may be left out is not thereby one that may be null."""
        fields = model.model_json_schema(schema_generator=_ParameterGenerator)["properties"]
        return {name: self._enums.named(schema) for name, schema in fields.items()}


class _Generator(GenerateJsonSchema):
    def normalize_name(self, name: str) -> str:
        """Rules are optional in a request and complete in a reply, so they need two names."""
        is_rules = any(name == games.game(game).rules.__name__ for game in games.NAMES)
        return f"{name}Input" if is_rules and self.mode == "validation" else name

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        """A game's own model with no docstring is described by the common base that it fills in."""
        described = super().model_schema(schema)
        if inherited := schema["cls"].__bases__[-1].__doc__:
            described.setdefault("description", inherited)
        return described

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        """Client generators disagree about `prefixItems`, and two dice need only a length."""
        described = super().tuple_schema(schema)
        items = described.get("prefixItems")
        if items and all(item == items[0] for item in items):
            described["items"] = described.pop("prefixItems")[0]
        return described

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A default of null says nothing."""
        described = super().default_schema(schema)
        return {k: v for k, v in described.items() if (k, v) != ("default", None)}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


class _ParameterGenerator(_Generator):
    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])
