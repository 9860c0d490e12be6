"""Read and validate a request's parameters and body."""

from typing import TypeVar

from pydantic import ValidationError
from starlette.requests import Request

from api.http.parameters import Parameters
from domain.validation import documents
from domain.validation.errors import Fault, InvalidValues
from domain.validation.models import Input

ParametersT = TypeVar("ParametersT", bound=Parameters)
BodyT = TypeVar("BodyT", bound=Input)


def path_id(request: Request) -> str:
    id: str = request.path_params["id"]
    return id


def read_parameters(request: Request, model: type[ParametersT]) -> ParametersT:
    given = {}
    for name, field in model.__pydantic_fields__.items():
        value = request.headers.get(field.alias) if field.alias else request.query_params.get(name)
        if value is not None:
            given[field.alias or name] = value
    try:
        return model.model_validate(given)
    except ValidationError as error:
        found = [(str(one["loc"][0]), one["msg"]) for one in error.errors()]
        faults = (Fault(parameter=name, detail=f"{name} {message}.") for name, message in found)
        raise InvalidValues(*faults) from None


async def read(
    request: Request, parameters: type[ParametersT], body: type[BodyT]
) -> tuple[ParametersT, BodyT]:
    """The body is JSON whatever its `Content-Type`. One error lists the faults of both parts."""
    document = documents.parse(await request.body())
    faults: tuple[Fault, ...] = ()
    try:
        given = read_parameters(request, parameters)
    except InvalidValues as error:
        faults += error.faults
    try:
        sent = documents.validate(body, document)
    except InvalidValues as error:
        faults += error.faults
    if faults:
        raise InvalidValues(*faults)
    return given, sent
