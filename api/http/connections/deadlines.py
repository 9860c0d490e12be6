"""End a connection whose client has stalled, or whose place is needed.

No deadline runs while it is the server's turn, so a request may wait for as long as it likes.
"""

import asyncio
from heapq import nsmallest
from typing import cast

from api.http import notes
from api.http.connections.reading import Reader
from api.http.connections.transport import ReplyTransport
from api.http.problems import Code, Refusal
from api.process.logs import warn_now_and_then
from api.process.runtime import max_connections
from api.services.errors import Overloaded

SECONDS_OF_SILENCE = 20
SECONDS_FOR_A_REQUEST = 120
# A proxy must be the one to close an idle connection, or it may send a request into a closing one.
# Most keep theirs for 60 seconds, and some for 90 or 120.
SECONDS_IDLE = 130
SECONDS_AFTER_HANGING_UP = 3
SECONDS_BETWEEN_DISCARDS = 0.1
SECONDS_BETWEEN_PROBES = 0.2
# Each connection looks at the clock this often, so that a request need not set a timer.
SECONDS_BETWEEN_LOOKS = 2


class Connection(Reader):
    _unsent_bytes = 0
    """How much of a reply was waiting for the client when the deadlines were last checked."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._active_at = self.loop.time()
        self._timer = self.loop.call_later(SECONDS_BETWEEN_LOOKS, self._check_deadlines)
        if len(self.connections) > max_connections():
            self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._active_at = self.loop.time()
        super().data_received(data)
        if self.is_discarding():
            # At full speed, the rest of many refused bodies would keep the loop from every move.
            self.flow.pause_reading()
            self.loop.call_later(SECONDS_BETWEEN_DISCARDS, self._read_on)

    def eof_received(self) -> bool:  # type: ignore[override]
        """Return true to stay open for the reply to a whole request, which `nc` still awaits."""
        request = self.answering
        if request is None or request.more_body or request.response_complete:
            return False
        self.finished_reading, request.keep_alive = True, False
        self.loop.call_later(SECONDS_BETWEEN_PROBES, self._drop_if_client_left)
        return True

    def on_response_complete(self) -> None:
        """Start on the next request. Unlike uvicorn, set no timer for an idle connection."""
        self.server_state.total_requests += 1
        self._active_at = self.loop.time()
        if not self.transport.is_closing():
            if self.pipeline:
                self._start_asgi_task(*self.pipeline.pop())
                self.parse()
            self.flow.resume_reading()

    def shutdown(self) -> None:
        super().shutdown()
        if self.answering:
            self.answering.keep_alive = False
            self.answering.scope["state"][notes.SHUTTING_DOWN] = True

    def _drop_if_client_left(self) -> None:
        if self.answering and not self.transport.is_closing():
            if cast(ReplyTransport, self.answering.transport).client_has_left():
                self.transport.abort()
            self.loop.call_later(SECONDS_BETWEEN_PROBES, self._drop_if_client_left)

    def _read_on(self) -> None:
        if not self.transport.is_closing():
            self.flow.resume_reading()

    def _is_servers_turn(self) -> bool:
        request = self.answering
        if request is None or request.response_complete or self.flow.write_paused:
            return False
        return not request.more_body or self.flow.read_paused

    def _check_deadlines(self) -> None:
        self._timer = self.loop.call_later(SECONDS_BETWEEN_LOOKS, self._check_deadlines)
        now, unsent = self.loop.time(), self.transport.get_write_buffer_size()
        if self._is_servers_turn() or unsent != self._unsent_bytes:
            self._active_at, self._unsent_bytes = now, unsent
        elif now - self._active_at > self._seconds_allowed():
            self._give_up(f"Nothing more of the request came for {SECONDS_OF_SILENCE} seconds.")
        elif self.arriving_since and now - self.arriving_since > SECONDS_FOR_A_REQUEST:
            self._give_up(f"A request must arrive whole within {SECONDS_FOR_A_REQUEST} seconds.")

    def _seconds_allowed(self) -> float:
        if self._unsent_bytes:
            return SECONDS_OF_SILENCE
        if self.finished_reading:
            return SECONDS_AFTER_HANGING_UP
        if self.arriving_since or self.cycle is None:
            return SECONDS_OF_SILENCE
        return max(SECONDS_IDLE, self.timeout_keep_alive)

    def _give_up(self, reason: str) -> None:
        if self._unsent_bytes or self.finished_reading:
            self.transport.abort()
        elif self.arriving_since:
            self.refuse(Refusal(Code.REQUEST_TIMEOUT, reason))
        else:
            self.transport.close()

    def _make_room(self) -> None:
        """Close the quietest tenth of the connections, or else turn this one away."""
        warn_now_and_then(
            f"The limit on open files is reached, at {max_connections():,} connections. Closing "
            "the quietest, or refusing new ones. Raise the hard limit (ulimit -Hn), or add workers."
        )
        others = cast(set[Connection], self.connections) - {self}
        unused = [other for other in others if not other._is_servers_turn()]
        for other in nsmallest(1 + len(others) // 10, unused, key=lambda other: other._active_at):
            self.connections.discard(other)
            other.transport.abort()
        if not unused:
            self.refuse(Overloaded("The server has no room for another connection."))
