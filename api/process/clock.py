"""The time, as Parlour shows and stores it."""

from datetime import UTC, datetime, timedelta


def timestamp(*, ago: timedelta = timedelta()) -> str:
    """RFC 3339 in UTC at a fixed width, so that the order of the texts is the order of time."""
    return (datetime.now(UTC) - ago).isoformat(timespec="microseconds").replace("+00:00", "Z")
