"""The settings, given in code or each read from a `PARLOUR_` environment variable."""

from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from api.process.errors import CommandError

_WebOrigin = Annotated[str, Field(pattern=r"^(\*|null|[a-z][a-z0-9+.-]*://[^/\s*A-Z]+)$")]

# A URL may hold a password and a key is a secret, so neither is quoted.
_REFUSALS = {
    "database_url": "must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME",
    "cors_origins": "takes * or origins like https://example.org (in code, a tuple), not {!r}",
    "rate_limit": "must be a number of requests a minute, or 0 for off, not {!r}",
    "grading_key": "must be 20 or more ASCII characters, with no spaces",
}


class Settings(BaseModel):
    """What `create_app` is set up with. A bad value raises `CommandError`."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    database_url: str = Field(
        default="sqlite:///parlour.db",
        pattern=r"^(sqlite:///.+|postgres(ql)?(\+[a-z0-9]+)?://.*)$",
        repr=False,
    )
    cors_origins: tuple[_WebOrigin, ...] = ("*",)
    rate_limit: Annotated[NonNegativeInt, Field(lt=10**12)] = 60_000
    """Requests a minute from one address. 0 turns the limit off."""
    grading_key: str | None = Field(default=None, pattern=r"^[!-~]{20,}$", repr=False)
    """Marking over HTTP is off without one."""

    @staticmethod
    def from_environment() -> "Settings":
        return _Environment()

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_one_line(
        cls, value: object, validate: ValidatorFunctionWrapHandler, field: ValidationInfo
    ) -> Any:
        try:
            return validate(value)
        except ValidationError as error:
            raise _refusal(str(field.field_name), error.errors()[0]["input"]) from None


class _Environment(BaseSettings, Settings):
    """A class apart, so that settings which are given in code take nothing from the environment."""

    model_config = SettingsConfigDict(env_prefix="PARLOUR_", enable_decoding=False, frozen=True)

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _split_at_commas(cls, listed: str | tuple[str, ...]) -> object:
        if not isinstance(listed, str):
            return listed
        return [each.strip().rstrip("/").lower() for each in listed.split(",") if each.strip()]

    @field_validator("grading_key", mode="before")
    @classmethod
    def _none_if_blank(cls, key: str | None) -> str | None:
        return key if key and key.strip() else None

    @field_validator("database_url")
    @classmethod
    def _outlives_the_process(cls, url: str) -> str:
        if url.startswith("sqlite:///:memory:"):
            raise _refusal("database_url", url)
        return url


def _refusal(name: str, value: object) -> CommandError:
    return CommandError(f"PARLOUR_{name.upper()} {_REFUSALS[name].format(value)}.")
