"""`parlour mark`: serve one grading folder to its teacher."""

import secrets
import signal
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import uvicorn

from api.desk.app import create_desk
from api.desk.desk import Desk
from api.grader.running.sandbox import require_sandbox
from api.process import listening
from api.process.errors import CommandError


def run(folder: Path, host: str, port: int, no_sandbox: bool) -> int:
    # uvicorn shuts down in good order on SIGTERM, and then passes the signal on to this.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is not a folder. You choose the download at the desk.")
    if not no_sandbox:
        require_sandbox(private=[folder])
    key = secrets.token_hex(16)
    app = create_desk(Desk(folder, sandbox=not no_sandbox), key, host)
    # No request is logged, since each has the key in its path.
    config = uvicorn.Config(app, ws="none", log_level="warning", access_log=False)
    sockets = listening.bind(host, port)
    listening.listen(sockets, config.backlog)
    address, port = sockets[0].getsockname()[:2]
    # Behind Docker, this machine's other addresses are the container's, which no browser reaches.
    address = "127.0.0.1" if ip_address(address).is_unspecified else address
    address = f"[{address}]" if ":" in address else address
    print(f"Open your marking desk at http://{address}:{port}/{key}/")
    print(
        f"Keep that link to yourself. Your work is saved in {folder}. Ctrl-C stops it.", flush=True
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(sockets)
    return 0
