"""Read JSON as people send and save it: UTF-8, or what its byte-order mark says it is."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from domain.validation.errors import InvalidValues, MalformedJson

MAX_DEPTH = 32

ModelT = TypeVar("ModelT", bound=BaseModel)


def read(model: type[ModelT], raw: bytes) -> ModelT:
    """Parse JSON and validate it as a model, or raise `BadInput`."""
    return validate(model, parse(raw))


def parse(raw: bytes) -> Any:
    """Parse JSON. No text gives `{}`, as does `null`, which generated clients send for no body."""
    try:
        text = _without_mark(raw)
        document = from_json(text if text.strip() else b"{}", allow_inf_nan=False)
    except ValueError as error:
        if str(error).startswith("recursion limit"):
            raise _too_deep() from None
        raise MalformedJson(f"Not JSON in UTF-8: {error}.") from None
    if text.count(b"[") + text.count(b"{") > MAX_DEPTH:
        _check_depth(document)
    return {} if document is None else document


def validate(model: type[ModelT], document: object) -> ModelT:
    """Return parsed JSON as a model, or raise `InvalidValues`."""
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise InvalidValues.in_document(error) from None


def _without_mark(raw: bytes) -> bytes:
    """Return the text in UTF-8, with no byte-order mark. PowerShell's `>` writes UTF-16."""
    if raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return raw.decode("utf-16").encode()
    return raw.removeprefix(BOM_UTF8)


def _check_depth(document: object) -> None:
    """Refuse a document that is nested too deep. It goes level by level, with no recursion."""
    level: list[Any] = [[document]]
    for _ in range(MAX_DEPTH + 1):
        members = (node.values() if isinstance(node, dict) else node for node in level)
        level = [child for children in members for child in children if type(child) in (list, dict)]
    if level:
        raise _too_deep()


def _too_deep() -> MalformedJson:
    return MalformedJson(f"The JSON is nested more than {MAX_DEPTH} levels deep.")
