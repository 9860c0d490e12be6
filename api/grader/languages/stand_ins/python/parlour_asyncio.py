"""An event loop that has only timers to wait for goes on to the next of them at once."""

import asyncio
import selectors
import threading
import time
from typing import Any

_real_time = asyncio.BaseEventLoop.time
_skipped = 0.0


class _Selector(selectors.DefaultSelector):
    def select(self, timeout: "float | None" = None) -> Any:
        global _skipped
        # A loop always watches one file, through which another thread can wake it.
        if timeout and len(self.get_map()) == 1 and threading.active_count() == 1:
            _skipped += timeout
            time.sleep(timeout)  # The stand-in, which moves the run's clock.
            timeout = 0
        return super().select(timeout)


vars(selectors).update(DefaultSelector=_Selector)
asyncio.BaseEventLoop.time = lambda self: _real_time(self) + _skipped  # type: ignore[method-assign]
