"""A real PgBouncer in front of a test cluster."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.support.processes import free_port, wait_until

PROGRAM = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


@contextmanager
def pgbouncer(url, **settings):
    """Yields the URL of the same database through the pooler."""
    if PROGRAM is None:
        pytest.skip("PgBouncer is not installed")
    direct, port = urlsplit(url), free_port()
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    settings = {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "plain",
        "auth_file": "users",
        **settings,
    }
    lines = [f"{name} = {value}" for name, value in settings.items()]
    with tempfile.TemporaryDirectory(prefix="parlour-pgbouncer-") as folder:
        Path(folder, "users").write_text(f'"{direct.username}" "{direct.password}"\n')
        databases = f"[databases]\n* = host=127.0.0.1 port={direct.port}"
        Path(folder, "ini").write_text("\n".join([databases, "[pgbouncer]", *lines, ""]))
        if user:
            shutil.chown(folder, user)
        with subprocess.Popen([PROGRAM, "--quiet", "ini"], cwd=folder, user=user) as process:
            try:
                wait_until(lambda: _listens(port))
                yield url.replace(f":{direct.port}/", f":{port}/")
            finally:
                process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
