"""Bring a database to this release's format, inside the caller's transaction and lock."""

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from api.errors import CommandError


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "api.storage:migrations")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    for found in MigrationContext.configure(connection).get_current_heads():
        if found not in known:
            raise CommandError(
                f"The database has format {found!r}, from a newer release than this one, which "
                f"reads up to {known[0]!r}. Upgrade Parlour. The database was left untouched."
            )
    command.upgrade(config, "head")
