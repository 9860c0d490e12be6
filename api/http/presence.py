"""Stop working for a client that has gone."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request

T = TypeVar("T")


async def unless_gone(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """The work's result, unless the client hangs up first. Any unread body is thrown away."""
    working, watching = asyncio.create_task(work), asyncio.create_task(_watch(request))
    try:
        await asyncio.wait([working, watching], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        watching.result()
        # Raised by a task, this would form a cycle that keeps the whole request in memory.
        raise ClientDisconnect
    finally:
        working.cancel()
        watching.cancel()


async def _watch(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
