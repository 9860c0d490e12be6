"""The query and header parameters that several routes share."""

from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from domain.validation.models import Model
from domain.validation.values import MustBe


class Parameters(Model):
    """A field with an alias is the header of that name. Any other is a query parameter."""


class Paging(Parameters):
    limit: Annotated[int, Field(ge=1, le=1000), MustBe("a whole number from 1 to 1,000")] = 100
    """The most items to return."""
    cursor: (
        Annotated[str, Field(pattern=r"^[0-9]{1,9}$"), MustBe("the next_cursor of a page")] | None
    ) = None
    """The `next_cursor` of the page before."""


def _key_of_at_least(length: int) -> StringConstraints:
    """A key may come bare, or in the quotes that the header's draft standard asks for."""
    return StringConstraints(
        pattern=rf'^("[ -~]{{{length},255}}"|[!#-~][ -~]{{{length - 1},254}})$'
    )


_UNQUOTED = AfterValidator(lambda key: key[1:-1] if key.startswith('"') else key)
_RETRY = "A repeat of this request with the same key gets the first reply again."

ScopedKey = Annotated[str, _key_of_at_least(1), MustBe("1 to 255 ASCII characters"), _UNQUOTED]
GlobalKey = Annotated[str, _key_of_at_least(20), MustBe("20 to 255 ASCII characters"), _UNQUOTED]


IfMatch = Annotated[
    str | None,
    Field(
        alias="If-Match",
        description='Go ahead only if this is the `ETag`, which is the version in quotes: `"3"`.',
    ),
]


class MoveHeaders(Parameters):
    key: ScopedKey | None = Field(
        default=None, alias="Idempotency-Key", description=f"{_RETRY} It is scoped to this game."
    )
    if_match: IfMatch = None


class CreationHeaders(Parameters):
    key: GlobalKey | None = Field(
        default=None,
        alias="Idempotency-Key",
        description=f"{_RETRY} It is as good as the id it returns, so make it random.",
    )


class SeatHeaders(Parameters):
    key: ScopedKey | None = Field(
        default=None, alias="Idempotency-Key", description=f"{_RETRY} It is scoped to your seat."
    )
