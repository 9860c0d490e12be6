"""A client's connection: uvicorn's HTTP protocol on httptools, with what a public server needs.

These classes extend parts of uvicorn that are not public, so `pyproject.toml` bounds its version.
"""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from api.http.connections.deadlines import Connection

__all__ = ["Connection", "replace_stock_protocols"]


def replace_stock_protocols() -> None:
    """Make uvicorn build a `Connection` wherever it would build its default protocol.

    With `--workers` or `--reload`, uvicorn has chosen its class before it imports the application,
    and it offers the application no way to choose again.
    """
    HttpToolsProtocol.__new__ = lambda *_, **__: object.__new__(Connection)  # type: ignore[assignment,method-assign]
