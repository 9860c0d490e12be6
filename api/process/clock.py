"""The time, as Parlour shows and stores it."""

from datetime import UTC, datetime, timedelta


def timestamp(*, ago: timedelta = timedelta()) -> str:
    """Return the time in UTC as RFC 3339, at a fixed width so that the texts sort by time."""
    return _text(datetime.now(UTC) - ago)


def timestamp_at(seconds: float) -> str:
    """Return the `timestamp` of a time that is given in seconds since 1970."""
    return _text(datetime.fromtimestamp(seconds, UTC))


def seconds_since(then: str) -> float:
    """Return the seconds that have passed since a `timestamp`."""
    return (datetime.now(UTC) - datetime.fromisoformat(then)).total_seconds()


def _text(moment: datetime) -> str:
    return moment.isoformat(timespec="microseconds").replace("+00:00", "Z")
