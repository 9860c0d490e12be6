"""Learn that the server has been told to stop, while it is still serving.

uvicorn ends the lifespan only after the last request has been answered, so a request that is
waiting for something must hear of the signal itself.
"""

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def noticing_stop(callback: Callable[[], None]) -> Iterator[None]:
    """Run the callback on the event loop at SIGTERM or SIGINT, beside the server's own handlers."""
    loop = asyncio.get_running_loop()
    # Only the main thread may handle signals, and a signal with no handler ends the process anyway.
    is_main = threading.current_thread() is threading.main_thread()
    handlers = {
        int(number): handler
        for number in (signal.SIGINT, signal.SIGTERM)
        if is_main and callable(handler := signal.getsignal(number))
    }

    def notice(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        handlers[number](number, frame)

    for number in handlers:
        signal.signal(number, notice)
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
