"""Loaded before a student's program: sleeps return at once, and time follows the grader's clock."""

import os
import time

_real_time = time.time
_clock = os.open(os.environ["PARLOUR_CLOCK"], os.O_RDONLY)
_slept = 0.0


def _sleep(seconds: float) -> None:
    global _slept
    _slept += seconds


def _time() -> float:
    return _real_time() + int(os.pread(_clock, 16, 0)) + _slept


vars(time).update(sleep=_sleep, time=_time)
