"""Load a server with moves through wrk, and confirm that each one it accepted was stored."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from tests.support.processes import PARLOUR, Server, query

CONNECTIONS = 32
SECONDS_A_RUN = 1
GAMES_A_RUN = 10_000
SERVER_CORE, LOAD_CORE = 0, 1

_PINNED = ["taskset", "--cpu-list", str(SERVER_CORE)]


class Run(NamedTuple):
    moves: int
    rate: float
    median_ms: float
    p99_ms: float
    load_core_busy: float
    """The share of the core that wrk and PostgreSQL used."""


def parlour(database_url: str, command: str = PARLOUR) -> Server:
    """The rate limiter stays on, as by default, but with a limit that one client cannot reach."""
    return Server(database_url, [*_PINNED, command, "serve"], rate_limit="600000000")


def baseline() -> Server:
    uvicorn = [sys.executable, "-m", "uvicorn", "--no-access-log", "--no-server-header"]
    return Server("", [*_PINNED, *uvicorn, "benchmarks.baseline:app"])


def load(server: Server, ids: Sequence[str], *, keyed: bool = False) -> Run:
    ids = random.sample(ids, min(len(ids), GAMES_A_RUN))
    if not server.database_url:
        return _roll(server, dict.fromkeys(ids, 0), keyed)
    listed = ", ".join(f"'{id}'" for id in ids)
    count = f"SELECT count(*) FROM moves WHERE game_id IN ({listed})"
    sql = f"SELECT id, version FROM games WHERE id IN ({listed})"

    def roll() -> Run:
        versions = dict(query(server.database_url, sql))
        return _roll(server, {id: versions[id] for id in ids}, keyed)

    return confirmed(server, count, roll)


def confirmed(server: Server, count: str, make_moves: Callable[[], Run]) -> Run:
    """Fail unless the SQL count of stored moves rises by as many as were accepted."""
    before = _settled(server, count)
    run = make_moves()
    after = _settled(server, count)
    # wrk hangs up on the moves still in flight, which are stored but not counted.
    if not run.moves <= after - before <= run.moves + CONNECTIONS:
        raise AssertionError(f"{run.moves} moves were accepted, but {after - before} stored")
    return run


def _settled(server: Server, count: str) -> int:
    """The count once the moves still in flight have landed."""
    last = None
    while (current := query(server.database_url, count)[0][0]) != last:
        last = current
        time.sleep(0.1)
    return int(current)


def _roll(server: Server, versions: dict[str, int], keyed: bool) -> Run:
    games = (f"{id} {version}" for id, version in versions.items())
    key_prefix = [uuid4().hex] if keyed else []
    return wrk(server, "moves.lua", games, *key_prefix)


def wrk(server: Server, script_name: str, lines: Iterable[str], *arguments: str) -> Run:
    """The script gets a file of these lines as its first argument."""
    with tempfile.NamedTemporaryFile("w") as listing:
        listing.writelines(f"{line}\n" for line in lines)
        listing.flush()
        script = Path(__file__).with_name(script_name)
        options = ["-t1", f"-c{CONNECTIONS}", f"-d{SECONDS_A_RUN}s", f"-s{script}"]
        command = ["wrk", *options, server.url, "--", listing.name, *arguments]
        busy_before = _load_core_seconds()
        output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        busy = (_load_core_seconds() - busy_before) / SECONDS_A_RUN
    moves, microseconds, median, p99 = map(int, output.splitlines()[-1].split())
    return Run(moves, 1e6 * moves / microseconds, median / 1000, p99 / 1000, busy)


def _load_core_seconds() -> float:
    line = Path("/proc/stat").read_text().splitlines()[1 + LOAD_CORE]
    user, nice, system, _idle, _waiting, hard, soft = map(int, line.split()[1:8])
    return (user + nice + system + hard + soft) / os.sysconf("SC_CLK_TCK")
