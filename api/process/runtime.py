"""Interpreter settings for a process that serves or grades."""

import gc
import sys


def tune_interpreter() -> None:
    # Grading runs in a thread. A move gives up the interpreter's lock a dozen times, and by
    # default would wait 5 ms to get it back each time.
    sys.setswitchinterval(0.0005)
    # A full collection stops every request, and what is loaded by now is never garbage.
    gc.freeze()
    gc.set_threshold(20_000)
