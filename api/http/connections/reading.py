"""Read requests from a connection, within bounds, and refuse what cannot be read."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from typing import Any, cast

import httptools
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from api.http import notes
from api.http.connections.transport import PipelineFlow, ReplyTransport
from api.http.middleware.access_log import log_reply, new_request_id
from api.http.problems import Code, Refusal, reply_to

MAX_HEAD_BYTES = 64 * 1024
MAX_HEADERS = 200
_HEAD_LIMITS = (
    f"A request may have {MAX_HEADERS} headers, and {MAX_HEAD_BYTES:,} bytes before its body."
)
_PIECE_BYTES = 4096


class Reader(HttpToolsProtocol):
    arriving_since: float | None = None
    """When the request that has not yet arrived whole began."""
    answering: RequestResponseCycle | None = None
    """The request that the application was given last. With pipelining, `cycle` is a later one."""
    finished_reading = False
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._unparsed = bytearray()
        self.ws_protocol_class = None
        self.flow = PipelineFlow(transport, self.pipeline)
        if self.client:
            # A socket that takes both kinds of address shows an IPv4 client in IPv6 form.
            self.client = (self.client[0].removeprefix("::ffff:"), self.client[1])

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.answering and not self.answering.response_complete:
            self.answering.disconnected = True
            self.answering.message_event.set()
        # A request refers back to its connection, so both would wait for a full collection.
        self.cycle = self.answering = None  # type: ignore[assignment]

    def data_received(self, data: bytes) -> None:
        if not self.finished_reading:
            self._unparsed += data
            self.parse()

    def parse(self) -> None:
        """Feed the parser in pieces, since it would take in any size of head or run of requests."""
        while self._unparsed and not self.pipeline and not self.finished_reading:
            piece = self._unparsed[: min(_PIECE_BYTES, MAX_HEAD_BYTES - self._head_bytes)]
            del self._unparsed[: len(piece)]
            self._head_bytes += len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as offer:
                self._unparsed[:0] = self._decline_upgrade() + piece[offer.args[0] :]
            except httptools.HttpParserCallbackError:
                # uvicorn's callbacks fail on a target such as `http://host`, which has no path.
                self._refuse_as_malformed("The request's target is not a path.")
            except httptools.HttpParserError as error:
                self._refuse_as_malformed(f"The request is not valid HTTP: {error}.")
            else:
                if self._head_bytes == MAX_HEAD_BYTES or len(self.headers or ()) > MAX_HEADERS:
                    self.refuse(Refusal(Code.HEAD_TOO_LARGE, _HEAD_LIMITS))

    def on_message_begin(self) -> None:
        self.arriving_since = self.loop.time()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        if len(self.headers) > MAX_HEADERS:
            self.refuse(Refusal(Code.HEAD_TOO_LARGE, _HEAD_LIMITS))
        hosts = [name for name, _ in self.headers].count(b"host")
        if hosts > 1 or (not hosts and self.parser.get_http_version() == "1.1"):
            self._refuse_as_malformed("The request must have one Host header.")
        if self._is_wanted():
            # A copy, since the parser will add any trailers to its own list.
            self.scope["headers"] = self.headers.copy()
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        if self._is_wanted():
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._is_wanted():
            self.arriving_since = None
            super().on_message_complete()

    def is_discarding(self) -> bool:
        """Whether the client is still sending a request that has been answered."""
        if self.arriving_since is None:
            return False
        has_reply = self.cycle and self.cycle.scope is self.scope and self.cycle.response_complete
        return self.finished_reading or bool(has_reply)

    def refuse(self, error: Exception) -> None:
        """Read no more. Answer the request that is arriving with a problem, and hang up."""
        if self.finished_reading:
            return
        self.finished_reading = True
        cycle = self.cycle
        if cycle and not cycle.response_complete:
            # The application has a request in hand, so the last word is its reply.
            cycle.keep_alive = False
            if cycle.more_body:
                cycle.scope["state"][notes.BROKEN_BODY] = error
                cycle.message_event.set()
            return
        already_answered = cycle and cycle.scope is self.scope
        if not already_answered:
            self._write_problem(error)
        self.hang_up()

    def hang_up(self) -> None:
        """Close the connection, or only its sending half while the client is still sending.

        A full close would then reset the connection, and the client would lose the reply.
        """
        self.finished_reading = True
        self.pipeline.clear()
        still_sending = self.arriving_since is not None or self.cycle is None
        if still_sending and not self.transport.is_closing() and self.transport.can_write_eof():
            self.transport.write_eof()
            self.flow.resume_reading()
        else:
            self.transport.close()

    def _refuse_as_malformed(self, detail: str) -> None:
        self.refuse(Refusal(Code.MALFORMED_REQUEST, detail))

    def _is_wanted(self) -> bool:
        """Whether to pass the request on: not after a refusal, nor if it will be parsed again."""
        return not self.finished_reading and not self.parser.should_upgrade()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self.answering = cycle
        cycle.transport = cast(asyncio.Transport, ReplyTransport(self.transport, self.hang_up))
        if cycle.waiting_for_100_continue:
            app = _closing_if_no_body_is_asked_for(cycle, app)
        super()._start_asgi_task(cycle, partial(self._run, app, cycle))

    def _run(
        self, app: ASGIApp, cycle: RequestResponseCycle, scope: Scope, receive: Receive, send: Send
    ) -> Awaitable[None]:
        """Run the application, and answer in its place if it waits for a body that is broken.

        Parlour's routes find the note and answer, with their CORS headers. A host's do not look.
        """
        was_told = False

        async def receive_or_answer() -> Message:
            nonlocal was_told
            if was_told and not (cycle.disconnected or cycle.response_complete):
                if not cycle.response_started:
                    self._write_problem(scope["state"][notes.BROKEN_BODY])
                cycle.disconnected = True
                self.hang_up()
            message = await receive()
            was_told = notes.BROKEN_BODY in scope["state"]
            return message

        return app(scope, receive_or_answer, send)

    def _decline_upgrade(self) -> bytes:
        """Return the head without its offer of another protocol, for a new parser to read.

        httptools skips the body of a request with such an offer, and Java's client always makes it.
        """
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        if method == b"CONNECT":
            self._refuse_as_malformed("Parlour is not a proxy, and takes no CONNECT.")
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn does.
        fields = [b"%s:%s\r\n" % field for field in self.headers if field[0] != b"upgrade"]
        return b"%s %s HTTP/%s\r\n%s\r\n" % (method, self.url, version, b"".join(fields))

    def _write_problem(self, error: Exception) -> None:
        reply, request_id = reply_to(error), new_request_id()
        reply.headers.update({"X-Request-ID": request_id, "Connection": "close"})
        headers = self.server_state.default_headers + reply.raw_headers
        fields = b"".join(b"%s: %s\r\n" % field for field in headers)
        self.transport.write(STATUS_LINE[reply.status_code] + fields + b"\r\n" + reply.body)
        scope: Scope = {"client": self.client, "method": "-", "path": "-"}
        notes.of(scope)[notes.PROBLEM_CODE] = reply.code
        log_reply(scope, reply.status_code, 0, request_id)


def _closing_if_no_body_is_asked_for(cycle: RequestResponseCycle, app: ASGIApp) -> ASGIApp:
    """Return `app`, made to end the connection if it replies without sending `100 Continue`.

    The client may then send its body or not, so nobody could tell where the next request begins.
    """

    async def run(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_and_close(message: Message) -> None:
            if cycle.waiting_for_100_continue and cycle.more_body:
                cycle.keep_alive = False
            await send(message)

        await app(scope, receive, send_and_close)

    return run
