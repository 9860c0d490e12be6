"""The two base models: `Model` for replies and stored data, and `Input` for requests."""

from typing import Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    GetJsonSchemaHandler,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails, InitErrorDetails, PydanticCustomError

MAX_ERRORS = 20
MAX_NAME_SHOWN = 100


def is_absent(value: object) -> bool:
    """Say whether a value is None. As a field's `exclude_if`, it keeps a null out of the JSON."""
    return value is None


def example(request: dict[str, Any]) -> ConfigDict:
    """Return the `model_config` of a request that `/docs` fills in like this. It must work."""
    return ConfigDict(json_schema_extra={"examples": [request]})


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


class Input(Model):
    """Null means omitted, an unknown field is refused, and each error says what is allowed.

    An error's message reads on from the name of its field: "must be odds or evens".
    """

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if type(data) is cls:
            return data
        try:
            return handler(cls._prepared(data) if isinstance(data, dict) else data)
        except ValidationError as error:
            details = [cls._reworded(detail) for detail in error.errors()[:MAX_ERRORS]]
            raise ValidationError.from_exception_data(cls.__name__, details) from None

    @classmethod
    def _prepared(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Drop optional fields that are null, so that they take their defaults.

        A missing required field is passed on as null. Its own validator then refuses it, with a
        message that says what the field takes, where pydantic would say only "Field required".
        Unknown names are kept for their errors, but few, short and without their values.
        """
        fields = cls.__pydantic_fields__
        if data.keys() == fields.keys() and None not in data.values():
            return data
        prepared = {
            name: data.get(name)
            for name, field in fields.items()
            if data.get(name) is not None or field.is_required()
        }
        if not data.keys() <= fields.keys():
            for name in [name for name in data if name not in fields][:MAX_ERRORS]:
                prepared[name[:MAX_NAME_SHOWN].encode(errors="backslashreplace").decode()] = None
        return prepared

    @classmethod
    def _reworded(cls, error: ErrorDetails) -> InitErrorDetails:
        """Return pydantic's error with a message that says what is allowed."""
        context = error.get("ctx", {})
        match error["type"]:
            case "reworded":
                message = error["msg"]
            case "extra_forbidden":
                message = f"is not a known field (known: {', '.join(cls.model_fields) or 'none'})"
            case "value_error":
                message = str(context["error"])
            case "model_type" | "model_attributes_type":
                message = "must be a JSON object"
            case "list_type":
                message = "must be a JSON array"
            case "too_long":
                message = f"must have at most {context['max_length']:,} items"
            case "too_short":
                message = f"must have at least {context['min_length']:,} item"
            case _:
                message = error["msg"].replace("Input should", "must")
        is_field = len(error["loc"]) == 1 and error["loc"][0] in cls.model_fields
        if is_field and error["input"] is None and error["type"] != "reworded":
            message = f"is required and {message}"
        reworded = PydanticCustomError("reworded", "{message}", {"message": message})
        return {"type": reworded, "loc": error["loc"], "input": None}

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core_schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        """Say that optional fields take null.

        A default moves inside the non-null branch: client generators read one at the top of a
        property as "always present", and would make callers spell out every rule.
        """
        schema = handler.resolve_ref_schema(handler(core_schema))
        if handler.mode == "validation":
            for name, field in schema["properties"].items():
                if name in schema.get("required", ()) or {"type": "null"} in field.get("anyOf", ()):
                    continue
                notes = {key: field.pop(key) for key in ("title", "description") if key in field}
                schema["properties"][name] = {"anyOf": [field, {"type": "null"}], **notes}
        return schema
