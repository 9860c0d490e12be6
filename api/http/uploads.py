"""The body of an upload: its fields, and how it is read within the limits."""

import re
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import Request, UploadFile
from pydantic import Field, WithJsonSchema
from starlette.exceptions import HTTPException

from api.grader.results.scheme import Scheme
from api.grader.results.scheme_file import MAX_SCHEME_BYTES, SchemeFile, amended
from api.grader.uploads.files import Files, by_path
from api.http import bodies
from api.process.errors import CommandError
from domain.validation import documents
from domain.validation.errors import Fault, InvalidValues, MalformedJson, fault_at
from domain.validation.models import Input
from domain.validation.values import MustBe

MEDIA_TYPE = "multipart/form-data"
MAX_FIELDS = 20
# A field's JSON is parsed on the event loop, so it must be small.
MAX_JSON_BYTES = bodies.MAX_BYTES_PARSED_ON_THE_LOOP

_JsonText = Annotated[
    str,
    Field(max_length=MAX_JSON_BYTES),
    MustBe(f"JSON of at most {MAX_JSON_BYTES:,} bytes, sent as text and not as a file"),
]
_TextOrFile = Annotated[
    str | UploadFile, MustBe("TOML, as text or a file"), WithJsonSchema({"type": "string"})
]
# /docs fills in a field that has no example with 0 or "string". An empty field counts as left out.
_STARTS_EMPTY = Field(examples=[""])
_NAME_IN_UTF_8 = re.compile(r";\s*filename\*=utf-8'[\w-]*'([^;\s\"]+)", re.IGNORECASE)


class GradeRequest(Input):
    """One program, and what it is marked by."""

    file: Annotated[list[UploadFile], Field(min_length=1), MustBe("one or more files, with names")]
    """The source files, or a zip. A name may hold folders, as `src/Main.java` does."""
    rules: _JsonText = "{}"
    """The rules that differ from the defaults, as JSON. They are those of a new game."""
    weights: _JsonText = "{}"
    """The criteria's weights that differ from the defaults, as JSON: `{"outcome": 30}`."""
    max_score: Annotated[Annotated[float, MustBe("a number")] | None, _STARTS_EMPTY] = None
    """What a pass earns: 100, or any number from 0 to 1,000,000."""
    scheme: Annotated[_TextOrFile | None, _STARTS_EMPTY] = None
    """A scheme in TOML, as text or a file. The other fields replace the entries that they name."""

    async def read_files(self) -> Files:
        return by_path([(_name(each), await each.read()) for each in self.file])

    async def read_scheme(self, game: str) -> Scheme:
        """Return the scheme that the fields come to, or raise `InvalidValues`."""
        amendments = {name: _parse_json(name, getattr(self, name)) for name in ("rules", "weights")}
        if self.max_score is not None:
            amendments["max_score"] = self.max_score
        if self.scheme is None:
            return amended(game, None, amendments)
        saved = self.scheme.encode() if isinstance(self.scheme, str) else await self.scheme.read()
        try:
            return amended(game, SchemeFile.parse("scheme", saved), amendments)
        except CommandError as error:
            raise InvalidValues(Fault(pointer="#/scheme", detail=str(error))) from None


async def read_form(request: Request) -> Request:
    """Read the form within the limits, and return a request that holds it.

    FastAPI would read it with no limit on its size, and keep only the last of a repeated field.
    """
    bodies.declared_size(request.scope)
    bodies.refuse_fields_in_query(request, GradeRequest, MEDIA_TYPE)
    if not request.headers.get("Content-Type", "").lower().startswith(MEDIA_TYPE):
        raise InvalidValues(fault_at((), f"must be {MEDIA_TYPE}, with one or more of file"))
    limited = Request(request.scope, bodies.limited(request))
    await limited.body()  # So that a dependency can read it too, as one that checks a signature.
    try:
        form = await limited.form(max_fields=MAX_FIELDS, max_part_size=MAX_SCHEME_BYTES)
    except HTTPException as error:
        raise InvalidValues(Fault(pointer="#", detail=error.detail)) from None
    for name in form:
        if name != "file" and len(form.getlist(name)) > 1:
            raise InvalidValues(fault_at((name,), "must be sent only once"))
    return limited


def _name(file: UploadFile) -> str:
    """Return a file's name. .NET gives one that is not ASCII readably only as `filename*`."""
    found = _NAME_IN_UTF_8.search(file.headers.get("Content-Disposition", ""))
    return unquote(found[1]) if found else file.filename or ""


def _parse_json(field: str, text: str) -> Any:
    try:
        return documents.parse(text.encode())
    except MalformedJson as error:
        raise InvalidValues(Fault(pointer=f"#/{field}", detail=f"{field}: {error}")) from None
