"""Take all noise from the run's seed. `secrets`, `uuid` and NumPy get theirs from `os.urandom`."""

import _random
import os
import sys

_Generator = _random.Random
_noise = _Generator(0)
_real_pid, _real_kill, _pid_offset = os.getpid, os.kill, 0


def begin(seed: int) -> None:
    """Begin a run."""
    global _pid_offset
    _noise.seed(seed)
    # A process's own number would be a seed that does not follow from the run's.
    _pid_offset = 1000 + seed % 4_000_000 - _real_pid()
    if "random" in sys.modules:
        sys.modules["random"].seed()


class Random(_Generator):
    """What `random.Random` is built on. Importing `random` itself would slow every start."""

    def seed(self, value: object = None) -> None:
        super().seed(_noise.getrandbits(128) if value is None else value)


def urandom(size: int, flags: int = 0) -> bytes:
    return _noise.getrandbits(8 * size).to_bytes(size, "little") if size else b""


def noise_file() -> int:
    """Return a file of fresh noise, to be opened in place of /dev/urandom."""
    reading, writing = os.pipe()
    os.write(writing, urandom(1 << 14))
    os.close(writing)
    return reading


def _kill(pid: int, signal: int) -> None:
    _real_kill(_real_pid() if pid == os.getpid() else pid, signal)


vars(_random).update(Random=Random)
vars(os).update(urandom=urandom, getrandom=urandom, kill=_kill)
vars(os).update(getpid=lambda: _real_pid() + _pid_offset)
