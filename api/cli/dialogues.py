"""The assignments' dialogues. They hold no rule: the service judges every answer."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from getpass import getpass
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from api.cli.errors import BadValue

if TYPE_CHECKING:  # Every command reads the names of the dialogues, and httpx is slow to load.
    from api.cli.client import Client, Json


class Choices(NamedTuple):
    """What the player chose on the command line."""

    seed: str | None
    rules: Json
    """Those that differ from the defaults."""
    explanation: str
    """How to play under these rules."""


def morra(client: Client, choices: Choices) -> None:
    session_id, seed = client.start_session(), choices.seed
    print(choices.explanation)
    for number in count(1):
        # One seed for every game would give the computer's fingers away.
        its_seed = seed if seed is None or number == 1 else f"{seed}/{number}"
        _morra_game(client, session_id, its_seed, choices.rules)
        try:
            if not _agrees("\nPlay another game? (y/n): "):
                break
        except EOFError:
            print()
            break
    print("\nHistory of your games")
    for number, state in enumerate(client.games(session_id), 1):
        print(f"\nGame {number}, as {state['side']}: {state['outcome'].replace('_', ' ')}")
        rows = [
            (name.replace("_", " ").capitalize(), value, state["computer"][name])
            for name, value in state["human"].items()
        ]
        print(_table(["", "You", "Computer"], rows))


def _morra_game(client: Client, session_id: str, seed: str | None, rules: Json) -> None:
    state = _ask(
        "\nDo you take odds or evens? ",
        "side",
        lambda side: client.create(
            "morra", side=side, seed=seed, rules=rules, session_id=session_id
        ),
    )
    while legal := state["legal_moves"]:
        prompt = "\nHow many fingers do you show ({min} to {max})? ".format(**legal["fingers"])
        state = _ask_move(client, state, prompt, "fingers")
        print(state["message"])
    rows = [(r["round"], r["human_fingers"], r["computer_fingers"]) for r in client.rounds(state)]
    print("\n" + _table(["Round", "Your fingers", "Computer's fingers"], rows))


def dice_health(client: Client, choices: Choices) -> None:
    state = client.create("dice-health", seed=choices.seed, rules=choices.rules)
    print(choices.explanation)
    state = client.move(state, action="roll")
    print(f"\n{state['message']}")
    while state["legal_moves"]:
        state = client.move(state, action="roll" if _agrees("Roll again? (y/n): ") else "stop")
        print(f"\n{state['message']}")


def target_sum(client: Client, choices: Choices) -> None:
    state = _ask(
        "Player 1, enter a number: ",
        "target",
        lambda target: client.create("target-sum", target=target, rules=choices.rules),
        hidden=True,
    )
    while state["legal_moves"]:
        state = _ask_move(client, state, "Player 2, enter a number: ", "number")
    print(state["message"])


def _ask_move(client: Client, state: Json, prompt: str, field: str) -> Json:
    return _ask(prompt, field, lambda answer: client.move(state, **{field: answer}))


def _ask(prompt: str, field: str, send: Callable[[object], Json], *, hidden: bool = False) -> Json:
    """Ask until the service accepts the answer."""
    while True:
        answer = _answer_to(prompt, hidden=hidden)
        try:
            return send(_number_or_text(answer))
        except BadValue as error:
            if error.field != field:
                raise
            print(str(error).capitalize())


def _answer_to(prompt: str, *, hidden: bool = False) -> str:
    """Show a prompt and return the answer, trimmed. Raise `EOFError` once the input has ended."""
    if sys.stdin.isatty():
        return (getpass(prompt) if hidden else input(prompt)).strip()
    print(prompt, end="", flush=True)
    try:
        return input().strip()
    except OSError:  # As under nohup, which leaves an input that cannot be read.
        raise EOFError from None


def _number_or_text(answer: str) -> int | str:
    try:
        return int(answer)
    except ValueError:
        return answer[:100]


def _agrees(prompt: str) -> bool:
    """Ask until the answer is yes or no, and say whether it was yes."""
    while (answer := _answer_to(prompt).lower()) not in ("y", "yes", "n", "no"):
        print("Please answer y or n.")
    return answer.startswith("y")


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Lay out a table, with its first column aligned left and the rest right."""
    lines = [heading, *([str(cell) for cell in row] for row in rows)]
    first, *rest = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, rest)]) for label, *cells in lines
    )


DIALOGUES: dict[str, Callable[[Client, Choices], None]] = {
    "morra": morra,
    "dice-health": dice_health,
    "target-sum": target_sum,
}
