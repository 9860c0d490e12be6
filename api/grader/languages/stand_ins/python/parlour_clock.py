"""The run's clock, and sleeps that return at once."""

import _datetime  # type: ignore[import-not-found]
import gc
import os
import sys
import time
from _thread import get_ident

_MILLISECOND, _SECOND = 10**6, 10**9
_LIBRARY = os.path.dirname(os.__file__)  # noqa: PTH120
_real = dict(vars(time))
_file = os.open(os.environ["PARLOUR_CLOCK"], os.O_RDONLY)
_skipped = 0
_waited: "dict[int, int]" = {}  # By thread.
_newest_thread: object = None


def _pass(nanoseconds: int) -> None:
    """Let time pass: at once, or for a thread that must wait, really and for it alone."""
    global _skipped
    end = _real["monotonic_ns"]() + nanoseconds
    while "threading" in sys.modules and _must_wait():
        _real["sleep"](0.001)
        if _real["monotonic_ns"]() >= end:
            _waited[get_ident()] = _waited.get(get_ident(), 0) + nanoseconds
            return
    _skipped += nanoseconds


def _must_wait() -> bool:
    """A thread that sleeps while another plays or waits for an answer is a clock or a limit."""
    global _newest_thread
    threading = sys.modules["threading"]
    threads = threading.enumerate()
    if len(threads) == 1:
        return False
    if threads[-1] is not _newest_thread:  # It gets a moment in which to begin reading.
        _newest_thread = threads[-1]
        _real["sleep"](0.01)
    for number, frame in sys._current_frames().items():
        if number == get_ident():
            continue
        is_main = number == threading.main_thread().ident
        is_joining = frame.f_globals is vars(threading)
        if (is_main and not is_joining) or "input" in frame.f_code.co_names:
            return True
    return False


def _nanoseconds() -> int:
    """Each look takes about a millisecond, so that a loop that waits for the clock soon ends."""
    now = int(os.pread(_file, 19, 0)) + _skipped + _waited.get(get_ident(), 0)
    _pass(_MILLISECOND // 2 + (now * 0x9E3779B97F4A7C15 >> 40) % _MILLISECOND)
    return now


def _seconds() -> float:
    return _nanoseconds() / _SECOND


def _monotonic() -> float:
    """The standard library times its real waits with this, so it gets the real clock."""
    is_library = sys._getframe(1).f_code.co_filename.startswith(_LIBRARY)
    return float(_real["monotonic"]()) if is_library else _seconds()


def _of_now(name: str) -> object:
    """Return the function of this name, for which no time given means the run's time."""
    return lambda seconds=None: _real[name](_seconds() if seconds is None else seconds)


_CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
_stand_ins: "dict[str, object]" = {
    **dict.fromkeys(_CLOCKS, _seconds),
    **{f"{name}_ns": _nanoseconds for name in _CLOCKS},
    **{name: _of_now(name) for name in ("localtime", "gmtime", "ctime")},
    "monotonic": _monotonic,
    "sleep": lambda seconds: _pass(int(max(seconds, 0) * _SECOND)),
    "strftime": lambda form, when=None: _real["strftime"](form, when or time.localtime()),
    "asctime": lambda when=None: _real["asctime"](when or time.localtime()),
}
# Like the real ones, these must not become methods in a class that holds them, as `logging` has.
vars(time).update({name: getattr(each, "__call__") for name, each in _stand_ins.items()})  # noqa: B004, B009
# A built-in type takes no new methods, but the dictionary behind it does.
gc.get_referents(vars(_datetime.datetime))[0].update(
    now=classmethod(lambda cls, tz=None: cls.fromtimestamp(_seconds(), tz)),
    utcnow=classmethod(lambda cls: cls.fromtimestamp(_seconds())),
)
gc.get_referents(vars(_datetime.date))[0].update(
    today=classmethod(lambda cls: cls.fromtimestamp(_seconds()))
)
