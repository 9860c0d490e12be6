"""The life of a worker process."""

import multiprocessing
import signal
import threading

from api.process.logs import log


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
