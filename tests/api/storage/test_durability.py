"""Killing a server cannot show that a move reached the disk, since the kernel's cache survives.

So the disk is made to refuse every flush. A server that waits for one must then refuse the move.
"""

import shutil
import subprocess
import sys

import httpx
import pytest

from tests.support.api import ROLL, endless_game, problem
from tests.support.processes import PARLOUR, Server
from tests.support.rooms import open_room

FAILING_DISK = """
#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
    if (access(SWITCH, F_OK) != 0) return syscall(SYS_fsync, file);
    errno = EIO;
    return -1;
}
int fdatasync(int file) { return fsync(file); }
"""


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="needs Linux's gcc")
def test_a_move_is_not_acknowledged_until_the_disk_has_flushed_it(sqlite_url, tmp_path):
    switch, library = tmp_path / "failing", tmp_path / "disk.so"
    build = ["gcc", "-shared", "-fPIC", f'-DSWITCH="{switch}"', "-o", library, "-xc", "-"]
    subprocess.run(build, input=FAILING_DISK, text=True, check=True)
    command = ["env", f"LD_PRELOAD={library}", PARLOUR, "serve"]
    with Server(sqlite_url, command) as server, httpx.Client(base_url=server.url) as http:
        moves = f"{endless_game(http)}/moves"
        assert http.post(moves, json=ROLL).json()["version"] == 1
        player = open_room(http)
        switch.touch()
        problem(http.post(moves, json=ROLL), 503, "storage_unavailable")
        problem(player.post("moves", fingers=1), 503, "storage_unavailable")
        switch.unlink()
        assert player.move(fingers=2)["version"] == 1
        assert http.post(moves, json=ROLL).json()["version"] == 2
