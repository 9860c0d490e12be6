"""The `parlour` command. Each subcommand is the `run` function of the module with its name.

Only that module is loaded, so that a command starts quickly.
"""

import sys
from collections.abc import Callable
from importlib import import_module

from api.cli import arguments, streams
from api.process.errors import CommandError
from api.process.runtime import tune_interpreter
from api.storage.errors import CannotOpen


def main() -> int:
    """Run the command, and turn each expected failure into a message and an exit status."""
    streams.replace_closed_streams()
    try:
        return _run_command()
    except (CommandError, CannotOpen) as error:
        streams.complain(error)
        return 2
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:  # As with `| head`.
        streams.give_up_on(sys.stdout)
        return 141
    except OSError as error:
        if error.errno not in streams.NO_ROOM:
            raise
        streams.give_up_on(sys.stdout)
        streams.complain(f"Cannot write {error.filename or 'the output'}: {error.strerror}.")
        return 2


def _run_command() -> int:
    try:
        options = arguments.parse(sys.argv[1:])
        if options["command"] in ("grade", "mark") and sys.platform == "win32":
            raise CommandError("Grading needs Linux. On Windows, run it in WSL or Docker.")
        command: Callable[..., int] = import_module(f"api.cli.{options.pop('command')}").run
        tune_interpreter()
        return command(**options)
    finally:
        sys.stdout.flush()  # A short output meets a full disk only now.
