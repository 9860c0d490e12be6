"""Plays a game, a check and a room through a generated client. docs/api.md says how to run it."""

import sys
from typing import TypeVar
from uuid import uuid4

from parlour_client import AuthenticatedClient, Client, models
from parlour_client.api.dice_health import check_dice_health
from parlour_client.api.morra import (
    create_morra_game,
    delete_morra_game,
    get_morra_odds,
    make_morra_move,
)
from parlour_client.api.rooms import create_morra_room, join_room, make_morra_room_move
from parlour_client.api.sessions import create_session, get_session_history

T = TypeVar("T")


def accepted(reply: T | models.Problem | None) -> T:
    if reply is None or isinstance(reply, models.Problem):
        raise RuntimeError(reply)
    return reply


def play_a_game(client: Client) -> None:
    session = accepted(create_session.sync(client=client))
    setup = models.MorraNewGame(
        side=models.MorraSide.ODDS,
        seed=42,
        rules=models.MorraRulesInput(winning_score=9),
        session_id=session.id,
    )
    game = accepted(create_morra_game.sync(client=client, body=setup))
    assert game.side is setup.side
    while game.status is models.GameStatus.IN_PROGRESS:
        best = accepted(get_morra_odds.sync(game.id, client=client)).best
        move = models.MorraNewMove(fingers=best.fingers, version=game.version)
        key = str(uuid4())
        game = accepted(
            make_morra_move.sync(game.id, client=client, body=move, idempotency_key=key)
        )

    finished = models.GameStatus.FINISHED
    [listed] = accepted(get_session_history.sync(session.id, client=client, status=finished)).items
    assert isinstance(listed, models.MorraState)
    print(f"Game: {listed.outcome}, {listed.human.score} to {listed.computer.score}")

    refusal = delete_morra_game.sync(game.id, client=client)
    if isinstance(refusal, models.Problem) and refusal.code is models.ProblemCode.GAME_FINISHED:
        print(refusal.detail)


def check_a_program(client: Client) -> None:
    wrong_rounds = [
        models.DiceHealthPrintedRound(dice=[7, 1]),
        models.DiceHealthPrintedRound(dice=[3, 3], kind=models.DiceHealthKind.EVEN),
        models.DiceHealthPrintedRound(dice=[3, 3], health=1),
        models.DiceHealthPrintedRound(dice=[3, 3], can_tie=True),
    ]
    games = [models.DiceHealthPrintedGame(rounds=[printed]) for printed in wrong_rounds]
    games.append(models.DiceHealthPrintedGame(outcome=models.DiceHealthOutcome.WIN))

    transcript = models.DiceHealthTranscript(games=games)
    report = accepted(check_dice_health.sync(client=client, body=transcript))
    print(f"Check: {report.verdict}")
    for finding in report.findings:
        print(f"{finding.field}: {finding.expected}, not {finding.actual}")


def play_in_a_room(client: Client, url: str) -> None:
    created = accepted(create_morra_room.sync(client=client, body=models.MorraNewRoom(name="Host")))
    assert created.room.you
    assert created.room.you.code
    request = models.JoinRequest(code=created.room.you.code, name="Guest")
    joined = accepted(join_room.sync(client=client, body=request))

    room = created.room
    with (
        AuthenticatedClient(url, created.token) as host,
        AuthenticatedClient(url, joined.token) as guest,
    ):
        while room.winner_seat is None:
            for seat, fingers in ((host, 3), (guest, 4)):
                move = models.MorraRoomMove(fingers=fingers)
                room = accepted(make_morra_room_move.sync(room.id, client=seat, body=move))
    print(f"Room: {room.seats[room.winner_seat - 1].name} wins")


def main(url: str = "http://127.0.0.1:8000") -> None:
    with Client(url) as client:
        play_a_game(client)
        check_a_program(client)
        play_in_a_room(client, url)


if __name__ == "__main__":
    main(*sys.argv[1:])
