import socket

import pytest

from api.app import create_app
from api.process import listening
from api.process.errors import CommandError
from api.settings import Settings
from tests.support.api import complaint, parlour
from tests.support.processes import Postgres, free_port
from tests.support.uploads import KEY, needs_sandbox


def test_a_busy_port_is_one_line_and_leaves_no_database(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint(parlour("serve", "--port", port, cwd=tmp_path))
    assert line == f"Cannot listen on 127.0.0.1:{port}: Address already in use."
    assert list(tmp_path.iterdir()) == []


def test_so_is_a_port_that_another_server_takes_while_this_one_starts():
    [slower] = listening.bind("127.0.0.1", 0)
    port = slower.getsockname()[1]
    with slower, socket.create_server(("127.0.0.1", port)), pytest.raises(CommandError) as refusal:
        listening.listen([slower], backlog=1)
    assert str(refusal.value) == f"Cannot listen on 127.0.0.1:{port}: Address already in use."


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("rate_limit", "-1", "PARLOUR_RATE_LIMIT must be a number"),
        ("grading_key", "hunter2", "PARLOUR_GRADING_KEY must be 20 or more"),
        ("cors_origins", "example.org", "PARLOUR_CORS_ORIGINS takes"),
        ("database_url", "mysql://me:hunter2@127.0.0.1/db", "PARLOUR_DATABASE_URL must be"),
        ("database_url", "sqlite:///:memory:", "PARLOUR_DATABASE_URL must be"),
        ("database_url", "postgresql://me:hunter2/x@127.0.0.1/db", "percent-encode"),
        ("database_url", "postgresql://me:hunter2@127.0.0.1:{port}/db", "Cannot use PostgreSQL"),
        ("database_url", "sqlite:///no/such/folder.db", "unable to open database file"),
        ("database_url", "sqlite:///notes.txt", "file is not a database"),
    ],
)
def test_a_bad_setting_is_one_line_with_no_password(tmp_path, setting, value, cause):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    settings = {setting: value.format(port=free_port())}
    line = complaint(parlour("serve", "--port=0", cwd=tmp_path, **settings))
    assert cause in line
    assert "hunter2" not in line


@needs_sandbox
def test_so_is_a_database_that_an_uploaded_program_could_read():
    settings = {"database_url": "sqlite:////usr/share/no-such-folder/p.db", "grading_key": KEY}
    assert "could read" in complaint(parlour("serve", "--port=0", **settings))
    with pytest.raises(CommandError, match="could read"):
        create_app(Settings(**settings))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda url: url.replace(Postgres.PASSWORD, "wrong"), "password authentication failed"),
        (lambda url: f"{url}?default_transaction_read_only=on", "read-only transaction"),
    ],
)
def test_so_is_a_postgresql_that_refuses(postgres, change, cause):
    assert cause in complaint(
        parlour("serve", "--port=0", database_url=change(postgres.new_database()))
    )
