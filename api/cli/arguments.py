"""The subcommands and their options. Each option becomes an argument of the subcommand's `run`."""

from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable
from pathlib import Path
from typing import Any

from api.cli.dialogues import DIALOGUES
from api.grader import games as graded
from api.grader.limits import PATIENCE_SECONDS
from domain.games import names_with

_SETTINGS = """\
settings, read from the environment:
  PARLOUR_DATABASE_URL  sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME
                        (default: sqlite:///parlour.db)
  PARLOUR_CORS_ORIGINS  the sites whose pages may call the API (default: *)
  PARLOUR_RATE_LIMIT    requests a minute from one address, or 0 for no limit
                        (default: 60000)
  PARLOUR_GRADING_KEY   the key, of 20 characters or more, that turns on the
                        marking of uploaded programs (default: off)
  FORWARDED_ALLOW_IPS   the proxies whose X-Forwarded-For is believed
                        (default: loopback)
"""


class _ShowVersion(Action):
    """Print the version. argparse's own action would make every command wait for its lookup."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"parlour {version('parlour')}")
        parser.exit()


def parse(arguments: list[str]) -> dict[str, Any]:
    """Return the options by name, with the subcommand as `command`."""
    # Before Python 3.13, argparse cannot find a command that follows both options and `--`.
    if arguments[:1] == ["grade"] and "--" in arguments:
        end = arguments.index("--")
        return vars(_parser().parse_args(arguments[:end])) | {"program": arguments[end + 1 :]}
    return vars(_parser().parse_args(arguments))


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="parlour",
        description="Play and grade three classroom games.",
        epilog=_SETTINGS,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--version", action=_ShowVersion, nargs=0, default=SUPPRESS, help="show the version"
    )
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> Callable[..., object]:
        """Add a subcommand, and return its `add_argument`."""
        return commands.add_parser(name, help=summary, description=summary).add_argument

    add = command("serve", "run the service")
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add("--port", type=_number(int, 0, 65535), help="(default: $PORT, or else 8000)")
    add("--workers", type=_number(int, 1, 256), default=1, help="processes (default: 1)")
    add("--root-path", metavar="PREFIX", default="", help="the path that a proxy takes off")
    add("--grading", action="store_true", help="mark uploads, and print the link for students")

    add = command("play", "play in the terminal")
    add("game", choices=DIALOGUES)
    add("--url", help="a running service (default: play in this process and keep nothing)")
    add("--seed", help="make the computer's fingers or the dice repeatable")
    add("--rules", metavar="JSON", default="{}", help="the rules that differ from the defaults")

    add = command("mark", "mark a class in your browser, from the download to the upload")
    add(
        "folder",
        metavar="FOLDER",
        type=Path,
        nargs="?",
        default="grades",
        help="where the assignment's marks are kept (default: %(default)s)",
    )
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add("--port", type=_number(int, 0, 65535), default=8001, help="(default: %(default)s)")
    add("--no-sandbox", action="store_true", help="run the programs with your rights")

    _add_grade(commands.add_parser("grade", help="mark a class's programs by playing them"))

    add = command("scheme", "print a marking scheme to start from")
    add("game", choices=graded.NAMES)

    add = command("check", "check what a program printed against the rules")
    add("game", choices=names_with("checking"))
    add("file", metavar="FILE", help="a check request in JSON, or - for standard input")
    add("--format", choices=["text", "json", "gradescope"], default="text")
    add(
        "--max-score",
        type=_number(float, 0, 1_000_000),
        default=100,
        help="what a pass earns on Gradescope (default: %(default)s)",
    )

    add = command("cases", "print scripted games that reach every corner of the rules")
    add("game", choices=names_with("cases"))
    add("--rules", metavar="JSON", default="{}", help="the rules that differ from the defaults")

    add = command("backup", "copy the SQLite database, even while it is in use")
    add("file", metavar="FILE", help="the new file to write")

    add = command("prune", "delete idle games, sessions and rooms")
    add(
        "--older-than",
        metavar="DAYS",
        type=_number(float, 0, 100_000),
        required=True,
        help="how long they have been idle",
    )
    add("--dry-run", action="store_true", help="count what would go, and delete nothing")
    return parser


def _add_grade(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s GAME PATH [options] [--one [-- COMMAND ...]]"
    parser.description = "Build, play and mark students' programs, and write a report."
    parser.epilog = (
        "A class's folder remembers --scheme, --rules, --weights, --max-score, --gradebook, "
        "--column and --python. With --one, a COMMAND after -- starts a program in any language."
    )
    parser.set_defaults(program=[])
    add = parser.add_argument
    add("game", metavar="GAME", choices=graded.NAMES, help="%(choices)s")
    add("path", metavar="PATH", type=Path, help="a folder or a zip of submissions")
    add("--one", action="store_true", help="PATH is one submission: a folder, a zip or a file")
    add("--output", metavar="DIR", type=Path, default="grades", help="(default: %(default)s)")
    add("--scheme", metavar="FILE", type=Path, help="a scheme, as `parlour scheme` prints one")
    add("--rules", metavar="JSON", help="the rules that differ from the defaults")
    add("--weights", metavar="JSON", help='those to change, as {"tally": 0}')
    add(
        "--max-score",
        metavar="N",
        type=_number(float, 0, 1_000_000),
        help="what a pass earns (default: the scheme's, or 100)",
    )
    add("--gradebook", metavar="FILE", type=Path, help="a course system's export, to fill in")
    add("--column", metavar="NAME", help="part of the heading of the gradebook's column to fill")
    add("--format", choices=["text", "json", "gradescope"], default="text", help="what to print")
    add(
        "--jobs",
        metavar="N",
        type=_number(int, 1, 128),
        help="submissions at a time (default: one for each core)",
    )
    add(
        "--patience",
        metavar="S",
        type=_number(float, 0.1, 600),
        default=PATIENCE_SECONDS,
        help="the seconds that a program may take over one answer (default: %(default)g)",
    )
    add("--python", metavar="PATH", help="the interpreter for Python programs, with its libraries")
    add("--forget", action="store_true", help="use none of the options that the folder remembers")
    add("--again", action="store_true", help="play unchanged submissions again")
    add("--no-sandbox", action="store_true", help="run them with your rights, as in a container")


def _number(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    """Return an argparse type that reads a number within limits."""

    def number(text: str) -> float:
        if not low <= (value := kind(text)) <= high:
            raise ArgumentTypeError(f"must be from {low:,} to {high:,}, not {text}")
        return value

    return number
