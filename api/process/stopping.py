"""How a server learns that it must stop: by a signal, or by the end of its parent."""

import asyncio
import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from api.process.logs import log


@contextmanager
def noticing_stop(callback: Callable[[], None]) -> Iterator[None]:
    """Run the callback on the event loop at SIGTERM or SIGINT, beside the server's own handlers.

    uvicorn ends the lifespan only after the last request has been answered, so a request that is
    waiting for something must hear of the signal itself.
    """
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


def end_with_parent() -> None:
    """Shut down in good order if the parent is killed. An orphan would keep the port."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def watch() -> None:
        parent.join()
        log.warning("The parent process has gone, so this worker stops.")
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=watch, name="parent", daemon=True).start()
