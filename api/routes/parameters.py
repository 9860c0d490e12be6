"""The path, query and header parameters that several routes share."""

from typing import Annotated

from fastapi import Header, Path, Query
from pydantic import AfterValidator, Field, StringConstraints

from domain.values import MustBe

DEFAULT_LIMIT = 100

Id = Annotated[str, Path(description="The `id` that its creation returned.")]

Limit = Annotated[
    Annotated[int, Field(ge=1, le=1000), MustBe("a whole number from 1 to 1,000")],
    Query(description="The most items to return."),
]

Cursor = Annotated[
    Annotated[str, Field(pattern=r"^[0-9]{1,9}$"), MustBe("the next_cursor of a page")] | None,
    Query(description="The `next_cursor` of the page before."),
]


def _key_of_at_least(length: int) -> StringConstraints:
    return StringConstraints(
        pattern=rf'^("[ -~]{{{length},255}}"|[!#-~][ -~]{{{length - 1},254}})$'
    )


_UNQUOTED = AfterValidator(lambda key: key[1:-1] if key.startswith('"') else key)
_RETRY = "A repeat of this request with the same key gets the first reply again."

MoveKey = Annotated[
    Annotated[str, _key_of_at_least(1), MustBe("1 to 255 ASCII characters"), _UNQUOTED] | None,
    Header(alias="Idempotency-Key", description=f"{_RETRY} It is scoped to this game."),
]

CreationKey = Annotated[
    Annotated[str, _key_of_at_least(20), MustBe("20 to 255 ASCII characters"), _UNQUOTED] | None,
    Header(
        alias="Idempotency-Key",
        description=f"{_RETRY} It is as good as the id it returns, so make it random.",
    ),
]
