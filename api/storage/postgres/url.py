"""Read a PostgreSQL URL as a hosting provider hands it out.

libpq, PostgreSQL's own client library, gets every option that it knows, so each security option
means what PostgreSQL's manual says. No message quotes the URL, which may hold a password.
"""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.sql import SQL

from api.storage.driver import SECONDS_TO_WAIT_AT_START, SECONDS_TO_WAIT_FOR_A_LOCK
from api.storage.errors import CannotOpen

MAX_CONNECTIONS = 8

_LIBPQ_OPTIONS = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}
_SYNONYMS = {"database": "dbname", "schema": "search_path"}
# These tune other client libraries, or label the URL. None bears on security.
_IGNORED_OPTIONS = {
    "pgbouncer",
    "pool_timeout",
    "prepared_statement_cache_size",
    "statement_cache_size",
    "supa",
}
_SSL_MODES_WEAKEST_FIRST = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_DEFAULTS = {
    "connect_timeout": str(SECONDS_TO_WAIT_AT_START),
    "fallback_application_name": "parlour",
}
_REQUIRED_SETTINGS = {
    "lock_timeout": f"{SECONDS_TO_WAIT_FOR_A_LOCK}s",
    "synchronous_commit": "on",
}


class Target(NamedTuple):
    options: dict[str, str]
    """For libpq."""
    settings: dict[str, str]
    """For the server, which refuses any that it does not know."""
    max_connections: int

    @property
    def conninfo(self) -> str:
        return make_conninfo(**self.options)

    def set_up(self, *, is_local: bool) -> bytes:
        """Return a statement that applies the settings to one transaction, or to the session."""
        call = SQL("set_config({}, {}, {})")
        calls = (call.format(*setting, is_local) for setting in self.settings.items())
        return SQL("SELECT {}").format(SQL(", ").join(calls)).as_bytes()


def read_url(url: str) -> Target:
    try:
        given = _split(url)
    except (ValueError, psycopg.ProgrammingError):
        raise CannotOpen(
            "PARLOUR_DATABASE_URL is not a valid PostgreSQL URL. "
            "Check its options, and percent-encode any special character in the password."
        ) from None
    if "ssl" in given:
        given["sslmode"] = _stronger_ssl_mode(given.pop("ssl"), given.get("sslmode", "disable"))
    max_connections = _connection_limit(given.pop("connection_limit", str(MAX_CONNECTIONS)))
    options = {name: value for name, value in given.items() if name in _LIBPQ_OPTIONS}
    settings = {name: value for name, value in given.items() if name not in _LIBPQ_OPTIONS}
    for name in settings:
        # The server would refuse it too, but only once the password had been sent without it.
        if name.lower().startswith(("ssl", "tls", "gss", "channel", "require")):
            raise CannotOpen(
                f"PARLOUR_DATABASE_URL has the security option {name!r}, which PostgreSQL does "
                "not know. Use its own, such as sslmode=verify-full."
            )
    return Target(
        _DEFAULTS | options | {"client_encoding": "UTF8"},
        settings | _REQUIRED_SETTINGS,
        max_connections,
    )


def _split(url: str) -> dict[str, str]:
    """Return every part of the URL, under libpq's name for it."""
    parts = urlsplit(url)
    query = parse_qsl(parts.query.strip("&"), strict_parsing=True)
    hosts = parts.netloc.rpartition("@")[2]
    address = conninfo_to_dict(f"postgresql://{hosts}{parts.path}")
    if parts.fragment or "@" in parts.path or any("@" in name for name, _ in query):
        raise ValueError("A character in the password ended the address early.")
    if not re.fullmatch(r"[0-9,]*", str(address.get("port", ""))):
        raise ValueError("The port is not a number.")
    login = {"user": parts.username, "password": parts.password}
    return (
        {name: str(value) for name, value in address.items()}
        | {name: unquote(value) for name, value in login.items() if value}
        | {_SYNONYMS.get(name, name): text for name, text in query if name not in _IGNORED_OPTIONS}
    )


def _stronger_ssl_mode(ssl: str, sslmode: str) -> str:
    """Return the stronger of `sslmode` and `ssl`, which is how JDBC and asyncpg spell it."""
    modes = [{"true": "require", "false": "disable"}.get(ssl.lower(), ssl), sslmode]
    if not set(modes) <= set(_SSL_MODES_WEAKEST_FIRST):
        raise CannotOpen(
            "In PARLOUR_DATABASE_URL, ssl and sslmode must each be one of "
            f"{', '.join(_SSL_MODES_WEAKEST_FIRST)}."
        )
    return max(modes, key=_SSL_MODES_WEAKEST_FIRST.index)


def _connection_limit(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,2}", text):
        raise CannotOpen("In PARLOUR_DATABASE_URL, connection_limit must be from 1 to 999.")
    return int(text)
