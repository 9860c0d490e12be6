import asyncio
import threading

import pytest

from api.services import heavy
from api.services.errors import Overloaded

pytestmark = pytest.mark.anyio


async def queued(work, *jobs):
    """Occupy the thread, and put the jobs behind. Returns the tasks, and the way to go on."""
    began, gate = threading.Event(), threading.Event()
    first = asyncio.create_task(work.call(lambda: began.set() or gate.wait(60)))
    await asyncio.to_thread(began.wait)
    tasks = [asyncio.create_task(work.call(*job)) for job in jobs]
    await asyncio.sleep(0)
    return [first, *tasks], gate.set


async def test_the_smallest_goes_first_and_equals_keep_their_order():
    done = []
    jobs = [(lambda name=name: done.append(name), len(name)) for name in ("large", "b", "a", "mid")]
    tasks, go_on = await queued(heavy.HeavyWork(), *jobs)
    go_on()
    await asyncio.gather(*tasks)
    assert done == ["b", "a", "mid", "large"]


async def test_a_job_that_fails_or_is_cancelled_harms_no_other():
    done = []
    jobs = [(lambda: done.append("cancelled"),), (lambda: 1 / 0,), (lambda: "answer",)]
    (running, waiting, failing, last), go_on = await queued(heavy.HeavyWork(), *jobs)
    running.cancel()
    waiting.cancel()
    await asyncio.wait([running, waiting])
    go_on()
    with pytest.raises(ZeroDivisionError):
        await failing
    assert (await last, done) == ("answer", [])


async def test_a_job_that_has_waited_too_long_is_refused(monkeypatch):
    (first, late), go_on = await queued(heavy.HeavyWork(), (lambda: "answer",))
    monkeypatch.setattr(heavy, "SECONDS_TO_WAIT", -1)
    go_on()
    assert await first
    with pytest.raises(Overloaded):
        await late
