"""Real servers on free loopback ports, for the tests and the benchmark."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import Any, Self

import psycopg

from tests.support.forking import Fork

ROOT = Path(__file__).parents[2]
PARLOUR = str(Path(sys.executable).with_name("parlour"))
RUN_PARLOUR = "import sys; from api.cli import main; sys.exit(main())"
SERVE = (sys.executable, "-c", RUN_PARLOUR, "serve")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} did not come true")
        time.sleep(0.02)


def heed_ctrl_c() -> None:
    """For a child process. If the tests run as a background job, it inherits Ctrl-C ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def environment(settings: Mapping[str, str]) -> dict[str, str]:
    """The caller's own settings are left out, so that nothing can reach their database."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("PARLOUR_")}
    return inherited | {f"PARLOUR_{name.upper()}": value for name, value in settings.items()}


def query(url: str, sql: str) -> list[tuple[Any, ...]]:
    """Look inside a database of either kind."""
    if url.startswith("sqlite:///"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection, connection:
            return connection.execute(sql).fetchall()
    with psycopg.connect(url, autocommit=True) as postgres:
        cursor = postgres.execute(sql)
        return cursor.fetchall() if cursor.description else []


class Server:
    """A command that begins with `python -c` is run as a `Fork`, which starts sooner."""

    process: "subprocess.Popen[bytes] | Fork"

    def __init__(self, database_url: str, command: Sequence[str] = SERVE, **settings: str) -> None:
        port = free_port()
        self._address = f"127.0.0.1:{port}"
        self.url = f"http://{self._address}"
        self.database_url = database_url
        self._command = [*command, "--port", str(port)]
        self._environment = environment({"database_url": database_url, **settings})
        self._log = tempfile.NamedTemporaryFile("a+b")  # noqa: SIM115

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._log.close()

    def start(self) -> None:
        if self._command[:2] == [sys.executable, "-c"]:
            code, *arguments = self._command[2:]
            streams = (os.devnull, self._log.name, self._log.name)
            self.process = Fork(code, arguments, ROOT, self._environment, streams)
        else:
            self.process = subprocess.Popen(
                self._command,
                cwd=ROOT,
                env=self._environment,
                stdout=self._log,
                stderr=self._log,
                start_new_session=True,
            )
        wait_until(self._answers)

    def kill(self) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    @property
    def log(self) -> str:
        size = os.fstat(self._log.fileno()).st_size
        return os.pread(self._log.fileno(), size, 0).decode()

    def _answers(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server did not start:\n{self.log}")
        with suppress(ConnectionError), closing(HTTPConnection(self._address, timeout=60)) as http:
            http.request("GET", "/v1")
            return bool(http.getresponse().read())
        return False


def postgres_binaries() -> Path | None:
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    return found[-1].resolve().parent if found else None


class Postgres:
    """A throwaway cluster. PostgreSQL refuses to run as root, so root runs it as nobody."""

    PASSWORD = "correct-horse-battery"

    def __init__(self, binaries: Path, *, fsync: bool = False) -> None:
        """Without `fsync` it still loses nothing in a `crash`, as the machine stays up."""
        self._binaries, self._fsync = binaries, fsync
        self._folder = Path(tempfile.mkdtemp(prefix="parlour-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None
        self._port = free_port()
        self._numbers = count()

    def __enter__(self) -> Self:
        (self._folder / "password").write_text(self.PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "parlour", "--pwfile=password", "--auth=password", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(subprocess.CalledProcessError):
            self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self._port} -c unix_socket_directories= -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    @property
    def pid(self) -> int:
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self) -> str:
        base = f"postgresql://parlour:{self.PASSWORD}@127.0.0.1:{self._port}"
        name = f"parlour_{next(self._numbers)}"
        query(f"{base}/postgres", f"CREATE DATABASE {name}")
        return f"{base}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._binaries / program), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)
