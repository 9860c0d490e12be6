"""One client floods a worker with large bodies, while a player moves and a class is graded."""

import asyncio
import json
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

import httpx
import psutil

from benchmarks.load import parlour
from benchmarks.stock import ENDLESS
from tests.support.processes import Server

SENDERS, GRADERS = 200, 30
SECONDS_BEFORE_LEAVING = 10
MIB = 1024 * 1024

_ROUND = {"human_fingers": 1, "computer_fingers": 2, "sum": 3, "winner": "human"}
_GAME = {"side": "odds", "rounds": [_ROUND]}
_ORDINARY_CHECK = json.dumps({"games": [_GAME] * 200}).encode()
_FLOODS = {
    "/v1/morra/check": json.dumps({"games": [_GAME] * 9500}).encode().ljust(MIB),
    "/v1/morra/games": (b"[" + b"[]," * 349_000 + b"0]").ljust(MIB),
}


def flood(new_database: Callable[[], str]) -> None:
    for path, body in _FLOODS.items():
        with parlour(new_database()) as server:
            print(f"{SENDERS} bodies of 1 MiB to {path}")
            asyncio.run(_measure(server, path, body))


async def _measure(server: Server, path: str, body: bytes) -> None:
    async with httpx.AsyncClient(base_url=server.url, timeout=120) as http:
        created = await http.post("/v1/dice-health/games", json={"rules": ENDLESS, "seed": 1})
        senders = asyncio.gather(*(_send(http.base_url, path, body) for _ in range(SENDERS)))
        graders, waits = asyncio.create_task(_grade(http)), []
        while not senders.done():
            started = perf_counter()
            moved = await http.post(f"{created.headers['Location']}/moves", json={"action": "roll"})
            moved.raise_for_status()
            waits.append(1000 * (perf_counter() - started))
            await asyncio.sleep(0.05)
        print(f"  senders: {dict(Counter(await senders))}")
        print(f"  a move: median {median(waits):.0f} ms, at worst {max(waits):.0f} ms")
        print(f"  processor time in the next 5 s: {await _busy_seconds(server, 5):.1f} s")
        print(f"  graders: {await graders}")
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024
    print(f"  peak memory: {peak:.0f} MiB")


async def _send(url: httpx.URL, path: str, body: bytes) -> str:
    """On a bare socket, since httpx would be too slow to send them all at once."""
    reader, writer = await asyncio.open_connection(url.host, url.port)
    writer.write(f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n".encode())
    writer.write(body)
    try:
        async with asyncio.timeout(SECONDS_BEFORE_LEAVING):
            return (await reader.readline()).split()[1].decode()
    except TimeoutError:
        return "left"
    finally:
        writer.transport.abort()


async def _grade(http: httpx.AsyncClient) -> str:
    await asyncio.sleep(1)
    started = perf_counter()
    replies = await asyncio.gather(
        *(http.post("/v1/morra/check", content=_ORDINARY_CHECK) for _ in range(GRADERS)),
        return_exceptions=True,
    )
    answered = sum(isinstance(reply, httpx.Response) and reply.is_success for reply in replies)
    return f"{answered} of {GRADERS} answered, within {perf_counter() - started:.1f} s"


async def _busy_seconds(server: Server, seconds: float) -> float:
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    await asyncio.sleep(seconds)
    return sum(process.cpu_times()[:2]) - before
