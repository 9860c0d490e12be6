"""Keep an address from finding a room's code by trying many."""

from collections import OrderedDict, deque
from math import ceil
from time import monotonic

from api.services.errors import TooManyWrongCodes

WRONG_CODES_A_MINUTE = 60
MAX_ADDRESSES_TRACKED = 10_000


class WrongCodes:
    """It counts over the last 60 seconds exactly. A bucket that refills would allow twice that."""

    def __init__(self) -> None:
        self._times = OrderedDict[str, deque[float]]()

    def check(self, address: str) -> None:
        times = self._times.get(address, ())
        if len(times) == WRONG_CODES_A_MINUTE and (left := min(times) + 60 - monotonic()) > 0:
            raise TooManyWrongCodes(WRONG_CODES_A_MINUTE, retry_after=ceil(left))

    def add(self, address: str) -> None:
        self._times.setdefault(address, deque(maxlen=WRONG_CODES_A_MINUTE)).append(monotonic())
        self._times.move_to_end(address)
        if len(self._times) > MAX_ADDRESSES_TRACKED:
            self._times.popitem(last=False)
