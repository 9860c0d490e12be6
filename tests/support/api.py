"""Short ways to talk to a server."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from tests.support.forking import Fork
from tests.support.processes import PARLOUR, RUN_PARLOUR, environment

ENDLESS = {"doubles_change": 1, "odd_change": -1, "winning_health": 100, "losing_health": -100}
ROLL = {"action": "roll"}
# What Java's HttpClient adds to every request by default.
JAVA = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}


def create(http, game, **setup):
    """The new game's path."""
    response = http.post(f"/v1/{game}/games", json=setup)
    assert response.status_code == 201, response.text
    return response.headers["Location"]


def endless_game(http, **setup):
    return create(http, "dice-health", rules=ENDLESS, seed=1, **setup)


def new_session(http):
    return http.post("/v1/sessions").json()["id"]


def key(text=None):
    return {"Idempotency-Key": str(uuid4()) if text is None else text}


def problem(response, status, code):
    assert response.status_code == status, response.text
    assert response.headers["Content-Type"] == "application/problem+json"
    body = response.json()
    assert (body["status"], body["code"]) == (status, code)
    assert all(body[member] for member in ("type", "title", "detail"))
    return body


def parlour(*arguments, input="", cwd=None, **settings):
    """Run the command to its end. One that the service's modules suffice for is a `Fork`."""
    arguments, env = [*map(str, arguments)], environment(settings)
    if not {"backup", "cases", "check", "play", "prune", "serve"} & {*arguments[:1]}:
        options = {"input": input, "cwd": cwd, "env": env, "timeout": 60}
        return subprocess.run([PARLOUR, *arguments], capture_output=True, text=True, **options)
    with TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "error")]
        for file, text in zip(streams, (input, "", ""), strict=True):
            file.write_text(text)
        fork = Fork(RUN_PARLOUR, arguments, cwd or Path.cwd(), env, streams)
        try:
            status = fork.wait(60)
        finally:
            fork.kill()
        return subprocess.CompletedProcess(arguments, status, *map(Path.read_text, streams[1:]))


def complaint(result):
    """The one line of a command that failed."""
    assert result.returncode == 2, result.stderr
    [line] = result.stderr.splitlines()
    return line.removeprefix("parlour: ")
