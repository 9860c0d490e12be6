"""How long an upload waits for its marks, alone and in a class, and what that costs a player."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx

from benchmarks.grading import JAVA_PROGRAMS, mixed_programs
from benchmarks.stock import ENDLESS
from tests.support.processes import PARLOUR, ROOT, Server

KEY = "a-key-for-the-benchmark"
REPEATS, STUDENTS = 5, 30

Files = Mapping[str, bytes]


def uploads(beside: str | None = None) -> None:
    """The server has both cores. `beside` is another release's command, which then serves too."""
    ours = _served(PARLOUR)
    if beside:
        print("the other release:")
        print(f"its median student waits {_served(beside) / ours:.1f} times as long")


def _served(parlour: str) -> float:
    """Print a server's figures, and return the seconds that the class's median student waits."""
    with (
        TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/parlour.db", (parlour, "serve"), grading_key=KEY) as server,
    ):
        return asyncio.run(_measure(server.url))


async def _measure(url: str) -> float:
    alone = {"Python": ROOT / "examples/class/s2", "Java": JAVA_PROGRAMS[0]}
    async with httpx.AsyncClient(base_url=url, headers={"X-API-Key": KEY}, timeout=300) as http:
        for language, folder in alone.items():
            results = [await _upload(http, _files_in(folder)) for _ in range(REPEATS)]
            print(f"one program of Morra in {language}: {_summary(results)}")

        endless = {"loop.py": b"while True:\n    pass\n"}
        programs = [endless, *map(_files_in, mixed_programs("morra", STUDENTS - 1))]
        created = await http.post("/v1/dice-health/games", json={"rules": ENDLESS, "seed": 1})
        students, waits = asyncio.gather(*(_upload(http, files) for files in programs)), []
        while not students.done():
            started = perf_counter()
            moved = await http.post(f"{created.headers['Location']}/moves", json={"action": "roll"})
            moved.raise_for_status()
            waits.append(1000 * (perf_counter() - started))
            await asyncio.sleep(0.05)
        results = await students
        print(f"{STUDENTS} different ones at once, one an endless loop: {_summary(results)}")
        print(f"  a move meanwhile: median {median(waits):.0f} ms, at worst {max(waits):.0f} ms")
        return median(seconds for seconds, _ in results)


async def _upload(http: httpx.AsyncClient, files: Files) -> tuple[float, str]:
    """Return the seconds that it took, and its verdict or the code of its refusal."""
    started = perf_counter()
    reply = await http.post("/v1/morra/grade", files=[("file", each) for each in files.items()])
    return perf_counter() - started, reply.json()["verdict" if reply.is_success else "code"]


def _summary(results: list[tuple[float, str]]) -> str:
    seconds, verdicts = zip(*results, strict=True)
    return (
        f"median {median(seconds):.1f} s, at worst {max(seconds):.1f} s, {dict(Counter(verdicts))}"
    )


def _files_in(folder: Path) -> Files:
    files = filter(Path.is_file, folder.rglob("*"))
    return {str(file.relative_to(folder)): file.read_bytes() for file in files}
