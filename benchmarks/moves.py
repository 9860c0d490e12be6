"""Durable moves: their rate, their latency, and whether either suffers as data piles up."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from benchmarks.load import Run, baseline, load, parlour
from benchmarks.stock import stock, stock_by_copying, stock_over_http
from tests.support.processes import Server, query

ROUNDS = 13
FEW, MANY = 10_000, 1_000_000
LONG_GAMES = 100


def throughput(new_database: Callable[[], str]) -> None:
    url = new_database()
    ids = stock(url, FEW)
    with baseline() as bare, parlour(url) as server:
        for keyed in (False, True):
            pairs = [
                (load(server, ids, keyed=keyed), load(bare, ids, keyed=keyed))
                for _ in range(ROUNDS)
            ]
            compare(f"{'keyed ' if keyed else ''}moves, against the bare route", pairs)
            runs = [run for run, _ in pairs]
            print(
                f"  latency: median {median(run.median_ms for run in runs):.0f} ms, "
                f"p99 {median(run.p99_ms / run.median_ms for run in runs):.1f} times that; "
                f"load core {median(run.load_core_busy for run in runs):.0%} busy"
            )


def beside_release(command: str, new_database: Callable[[], str]) -> None:
    """`command` is another release's `parlour`, which has to make games in its own format."""
    with parlour(new_database()) as ours, parlour(new_database(), command) as theirs:
        our_games, their_games = stock_over_http(ours.url, FEW), stock_over_http(theirs.url, FEW)
        for keyed in (False, True):
            pairs = [
                (load(ours, our_games, keyed=keyed), load(theirs, their_games, keyed=keyed))
                for _ in range(ROUNDS)
            ]
            compare(f"{'keyed ' if keyed else ''}moves, against the other release", pairs)


def many_games(new_database: Callable[[], str]) -> None:
    small_url, large_url = new_database(), new_database()
    few, many = stock(small_url, FEW), stock_by_copying(large_url, MANY)
    os.sync()
    with parlour(small_url) as small, parlour(large_url) as large:
        pairs = [(load(large, many), load(small, few)) for _ in range(ROUNDS)]
    compare(f"{MANY:,} games, against {FEW:,}", pairs)


def long_games(new_database: Callable[[], str]) -> None:
    """The server makes this database itself, which is when a worker is at its largest."""
    url = new_database()
    with parlour(url) as server:
        old, moves, sizes = stock(url, LONG_GAMES), 0, {}
        for mark in (25_000, 50_000, 1000 * LONG_GAMES):
            while moves < mark:
                moves += load(server, old).moves
            sizes[mark] = resident_mib(server)
        print("memory:", ", ".join(f"{mib:.1f} MiB at {n:,} moves" for n, mib in sizes.items()))
        old = [id for (id,) in query(url, "SELECT id FROM games WHERE outcome IS NULL")]
        pairs = [(load(server, old), load(server, stock(url, len(old)))) for _ in range(ROUNDS)]
    compare("turn 1,000 and on, against a new game's first turns", pairs)


def compare(label: str, pairs: Sequence[tuple[Run, Run]]) -> None:
    ratios = [run.rate / other.rate for run, other in pairs]
    rate, other_rate = (median(run.rate for run in runs) for runs in zip(*pairs, strict=True))
    print(
        f"{label}: {median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f}); "
        f"{rate:,.0f} and {other_rate:,.0f} a second"
    )


def resident_mib(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024
