"""What a request sees of its connection's transport."""

import asyncio
from collections.abc import Callable, Sized

from uvicorn.protocols.http.flow_control import FlowControl

_CONTINUE = b"HTTP/1.1 100 "


class Outlet:
    """Sends a reply's head together with its body, which saves a system call and a packet."""

    def __init__(
        self, transport: asyncio.Transport, close: Callable[[], None], *, has_body: bool
    ) -> None:
        self._transport, self.close = transport, close
        self._expects_head, self._head = has_body, b""

    def write(self, data: bytes) -> None:
        if self._expects_head and not data.startswith(_CONTINUE):
            self._expects_head, self._head = False, data
        else:
            self._transport.write(self._head + data)
            self._head = b""

    def is_closing(self) -> bool:
        return self._transport.is_closing()


class Flow(FlowControl):
    """Reads nothing more while pipelined requests wait, or one client could queue any number."""

    def __init__(self, transport: asyncio.Transport, pipeline: Sized) -> None:
        super().__init__(transport)
        self._pipeline = pipeline

    def resume_reading(self) -> None:
        if self.read_paused and not self._pipeline:
            super().resume_reading()
