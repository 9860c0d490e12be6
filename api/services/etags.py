"""Entity tags (RFC 9110). The tag of a game is its version in quotes."""

from api.services.errors import PreconditionFailed


def etag(version: int) -> str:
    return f'"{version}"'


def is_known(if_none_match: str, version: int) -> bool:
    return _lists(if_none_match.replace('W/"', '"'), version)


def require_match(if_match: str | None, version: int) -> None:
    """Unlike `If-None-Match`, this header is never satisfied by a weak tag."""
    if if_match is not None and not _lists(if_match, version):
        raise PreconditionFailed(version)


def _lists(header: str, version: int) -> bool:
    return any(tag.strip() in (etag(version), "*") for tag in header.split(","))
