"""Play a student's console Morra program, check what it printed, and write Gradescope results.

    python grade.py --output results.json -- java Morra

This runs the student's code with your rights, so use a container or a throwaway account.
"""

import json
import os
import random
import re
import signal
import subprocess
import time
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

import pexpect

RULES = {"round_points": 2, "bonus_points": 1, "winning_score": 6}
REQUIRE = ["winner", "human_score", "computer_score", "outcome"]

# Add your students' wordings to these tables. Case is ignored.
PROMPT_END = r"[?:>)\]]$"
PROMPTS = {
    "again": r"\bagain\b|another game",
    "side": r"odds?\W+(or\W+)?evens?|evens?\W+(or\W+)?odds?",
    "fingers": r"how many|(enter|choose|pick) .*(fingers|number)",
}
SIDES = {"odds": "odds", "evens": "evens"}  # What to type for each side.
# In the output of a round, the last match counts.
NUMBERS = {
    "computer_fingers": r"(?:computer|cpu) (?:shows|showed|chose|picked|plays|played)\W+?(-?\d+)",
    "human_score": r"(?:(?:score|points)\W+(?:you|player)|(?:your|player) score)\W+?(-?\d+)",
    "computer_score": r"(?:(?:score|points).*(?:computer|cpu)|(?:computer|cpu) score)\W+?(-?\d+)",
}
WORDS = {
    ("winner", "human"): r"(you|player) (wins?|won|takes?) (the|this) round",
    ("winner", "computer"): r"(computer|cpu) (wins|won|takes) (the|this) round",
    ("outcome", "human_wins"): r"(you|player) (wins?|won) the (game|match)",
    ("outcome", "computer_wins"): r"(computer|cpu) (wins|won) the (game|match)",
    ("outcome", "draw"): r"(game|match) (is|ends in) a (draw|tie)",
}

GAMES_A_RUN = 5  # Students keep their history in arrays, which may be short.
MAX_OUTPUT = 1_000_000
MAX_ROUNDS_A_GAME = 50

Json = dict[str, Any]


class Failure(Exception):
    """The program could not be played to the end."""


class Program:
    """One run of the program on a terminal, so that it prompts as it would for a person."""

    def __init__(self, command: list[str], log: TextIO, deadline: float, patience: float) -> None:
        self.log, self._deadline, self._patience = log, deadline, patience
        self.last_output = ""
        os.environ["NO_COLOR"] = "1"
        try:
            self._child = pexpect.spawn(
                command[0], command[1:], echo=False, encoding="utf-8", codec_errors="replace"
            )
        except pexpect.ExceptionPexpect as error:
            raise Failure(f"The program did not start. {error}") from None
        self._child.delaybeforesend = None
        assert self._child.pid is not None
        self._group = self._child.pid

    def answer(self, line: object) -> str | None:
        self.log.write(f"<{line}>\n")
        self._child.sendline(str(line))
        return self.next_prompt()

    def next_prompt(self) -> str | None:
        """Which prompt the program waits at, or None if it has ended well."""
        self.last_output = ""
        limit = min(self._deadline, time.monotonic() + self._patience)
        while (seconds := limit - time.monotonic()) > 0:
            try:
                text = self._child.read_nonblocking(65536, seconds)
            except pexpect.TIMEOUT:
                break
            except pexpect.EOF:
                self._child.close()
                if status := self._child.exitstatus or self._child.signalstatus:
                    raise self.failure(f"It crashed with status {status}.") from None
                return None
            self.last_output += text
            self.log.write(text)
            if self.log.tell() > MAX_OUTPUT:
                raise self.failure(f"It printed more than {MAX_OUTPUT:,} characters.")
            line = self.last_output[-300:].rstrip().rpartition("\n")[2]
            for name, pattern in PROMPTS.items():
                if re.search(PROMPT_END, line) and re.search(pattern, line, re.IGNORECASE):
                    return name
        raise self.failure("It ran out of time: it hung, or its prompt was not recognised.")

    def failure(self, reason: str) -> Failure:
        return Failure(f"{reason} Its last output was:\n{self.last_output[-1000:]}")

    def stop(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._group, signal.SIGKILL)
        self._child.close()


def play(program: Program, games: list[Json], wanted: int, moves: random.Random) -> None:
    """Answer prompts until the program ends, adding each game that it plays to `games`."""
    before = len(games)
    prompt = program.next_prompt()
    while prompt and not (prompt == "side" and len(games) >= wanted):
        if prompt == "side":
            games.append({"side": moves.choice(["odds", "evens"]), "rounds": []})
            program.log.write(f"[game {len(games)}] ")
            prompt = program.answer(SIDES[games[-1]["side"]])
        elif len(games) == before:
            raise program.failure("It did not ask for odds or evens first.")
        elif prompt == "again":
            prompt = program.answer("y" if len(games) < wanted else "n")
        elif len(games[-1]["rounds"]) < MAX_ROUNDS_A_GAME:
            fingers = moves.randint(1, 10)
            prompt = program.answer(fingers)
            record(program, games[-1], fingers)
        else:
            return
    if len(games) == before:
        raise program.failure("It ended without playing a game.")


def record(program: Program, game: Json, fingers: int) -> None:
    printed: Json = {"human_fingers": fingers}
    for field, pattern in NUMBERS.items():
        if found := re.findall(pattern, program.last_output[-5000:], re.IGNORECASE):
            printed[field] = int(found[-1][:15])
    for (field, value), pattern in WORDS.items():
        if re.search(pattern, program.last_output[-5000:], re.IGNORECASE):
            (game if field == "outcome" else printed)[field] = value
    if "computer_fingers" not in printed:
        raise program.failure("The computer's fingers were not found in a round's output.")
    game["rounds"].append(printed)


def play_all(options: Namespace, log: TextIO) -> list[Json]:
    games: list[Json] = []
    moves, deadline = random.Random(0), time.monotonic() + options.seconds
    while len(games) < options.games:
        program = Program(options.command, log, deadline, options.patience)
        try:
            play(program, games, min(options.games, len(games) + GAMES_A_RUN), moves)
        finally:
            program.stop()
    return games


def check(games: list[Json], max_score: float) -> Json:
    checked = subprocess.run(
        ["parlour", "check", "morra", "-", "--format=gradescope", f"--max-score={max_score}"],
        input=json.dumps({"rules": RULES, "require": REQUIRE, "games": games}),
        stdout=subprocess.PIPE,
        text=True,
    )
    if checked.returncode > 1:
        raise SystemExit(checked.returncode)
    results: Json = json.loads(checked.stdout)
    # To the check, a game that stops early with no result is merely unfinished. We saw it end.
    if silent := [number for number, game in enumerate(games, 1) if "outcome" not in game]:
        test = next(test for test in results["tests"] if test["name"].startswith("missing"))
        earlier = test["output"] if test["status"] == "failed" else ""
        output = f"Game {silent[0]} ended with no result announced.\n{earlier}"
        results["score"] = round(results["score"] - test["score"], 6)
        test.update(score=0, status="failed", output=output)
    return results


def main() -> None:
    parser = ArgumentParser(description="Grade a console Morra program.")
    parser.add_argument("command", nargs="+", help="the program and its arguments, after --")
    parser.add_argument("--games", type=int, default=100, help="(default: 100; at most 200)")
    parser.add_argument("--max-score", type=float, default=100)
    parser.add_argument("--seconds", type=float, default=120, help="the limit for all the games")
    parser.add_argument("--patience", type=float, default=10, help="the limit for each prompt")
    parser.add_argument("--output", type=Path, default=Path("results.json"))
    options = parser.parse_args()
    with options.output.with_suffix(".log").open("w", encoding="utf-8") as log:
        try:
            results = check(play_all(options, log), options.max_score)
        except Failure as failure:
            test = {
                "name": "The program runs to the end",
                "status": "failed",
                "output": str(failure),
            }
            results = {"score": 0, "tests": [{**test, "score": 0, "max_score": options.max_score}]}
    options.output.write_text(json.dumps(results, indent=2))
    print(f"{results['score']:g} of {options.max_score:g}, in {options.output}")


if __name__ == "__main__":
    main()
