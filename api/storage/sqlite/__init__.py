"""SQLite, in one file that several processes may share."""

from pathlib import Path

IN_MEMORY = ":memory:"
"""For one client at a time and one process, as in `parlour play`."""


def sqlite_path(url: str) -> str | None:
    """Return the file that a URL names, or None if it names another kind of database."""
    return url.removeprefix("sqlite:///") if url.startswith("sqlite:///") else None


def files_of(url: str) -> list[Path]:
    """Return the file on this machine that holds a database, if one does."""
    path = sqlite_path(url)
    return [Path(path)] if path and path != IN_MEMORY else []
