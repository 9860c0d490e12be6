import os
import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from itertools import count
from tempfile import TemporaryDirectory

from benchmarks import commands, desk, grading, large, moves, overload, rooms, upgrade, uploads
from benchmarks.load import LOAD_CORE
from tests.support.processes import Postgres, postgres_binaries

PARTS: dict[str, Callable[[Callable[[], str]], None]] = {
    part.__name__: part
    for part in (
        moves.throughput,
        moves.many_games,
        moves.long_games,
        large.growth,
        large.history,
        large.heaviest,
        large.odds,
        overload.flood,
        rooms.room_latency,
        rooms.room_waiters,
        rooms.many_rooms,
        rooms.long_rooms,
        upgrade.migration,
    )
}
COMMAND_PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part
    for part in (
        commands.start,
        grading.grading,
        grading.grading_memory,
        uploads.uploads,
        desk.desk,
    )
}
EVERY_PART = [*COMMAND_PARTS, *PARTS]

parser = ArgumentParser("scripts/benchmark")
parser.add_argument("--only", action="append", choices=EVERY_PART, help="may be repeated")
parser.add_argument(
    "--beside",
    metavar="PARLOUR",
    help="only compare moves, a history, grading and uploads with another release's command",
)
options = parser.parse_args()
chosen = options.only or EVERY_PART
if options.beside:
    PARTS["throughput"] = partial(moves.beside_release, options.beside)
    PARTS["history"] = partial(large.history_beside, options.beside)
    COMMAND_PARTS["grading"] = partial(grading.grading, options.beside)
    COMMAND_PARTS["uploads"] = partial(uploads.uploads, options.beside)
    chosen = [name for name in chosen if name in ("throughput", "history", "grading", "uploads")]

# These come first, while both cores are still ours.
for name in (name for name in chosen if name in COMMAND_PARTS):
    print(f"\n{name}")
    COMMAND_PARTS[name]()
if not (chosen := [name for name in chosen if name in PARTS]):
    sys.exit()

binaries = postgres_binaries()
if not (binaries and shutil.which("wrk") and shutil.which("taskset")):
    sys.exit("The benchmark needs Linux, two cores, wrk and PostgreSQL's server programs.")

os.sched_setaffinity(0, {LOAD_CORE})  # wrk and PostgreSQL inherit this.
numbers = count()
for name in chosen:
    with TemporaryDirectory() as folder:
        print(f"\n{name}, SQLite")
        PARTS[name](lambda: f"sqlite:///{folder}/{next(numbers)}.db")
    with Postgres(binaries, fsync=True) as postgres:
        print(f"\n{name}, PostgreSQL")
        PARTS[name](postgres.new_database)
