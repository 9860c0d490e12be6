import asyncio
import gc
import weakref
from contextlib import suppress

import pytest
from starlette.requests import ClientDisconnect, Request

from api.http.presence import unless_gone


@pytest.mark.anyio
async def test_a_request_whose_client_has_gone_is_freed_without_the_collector():
    async def receive():
        return {"type": "http.disconnect"}

    request = Request({"type": "http"}, receive)
    kept = weakref.ref(request)
    gc.disable()
    try:
        with suppress(ClientDisconnect):
            await unless_gone(request, asyncio.sleep(3600))
        del request
        await asyncio.sleep(0)
        assert kept() is None
    finally:
        gc.enable()
