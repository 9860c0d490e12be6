"""Morra for two. The rules see odds as the human, and draw evens' fingers as the computer's."""

from typing import get_args

from domain.games.morra import room_views as views
from domain.games.morra.rules import (
    FINGERS,
    GAME,
    BonusTo,
    MorraLegalMoves,
    MorraMove,
    MorraPosition,
    MorraRound,
    MorraRules,
    MorraSetup,
    Outcome,
    Side,
    bonus_sentence,
)
from domain.play import Play, apply_play
from domain.rooms.seating import Seating, Table

_SIDES: dict[str, Side] = {"human": "odds", "computer": "evens"}
_BONUSES: dict[BonusTo, views.RoomBonusTo] = {
    "human": "odds",
    "computer": "evens",
    "both": "both",
    "nobody": "nobody",
}
_OUTCOMES: dict[Outcome, views.RoomOutcome] = {
    "human_wins": "odds_wins",
    "computer_wins": "evens_wins",
    "draw": "draw",
}
_WINNERS: dict[Outcome | None, Side] = {"human_wins": "odds", "computer_wins": "evens"}


class MorraTable(Table):
    position: MorraPosition
    fingers: dict[str, int]
    """What each role has shown so far in the round that is not yet played."""


class MorraSeating(Seating[MorraTable, views.MorraRoomMove]):
    game = GAME
    roles = get_args(Side)

    table = MorraTable
    move = views.MorraRoomMove
    new_room = views.MorraNewRoom
    room = views.MorraRoom
    admission = views.MorraCreatedRoom
    finished_game = views.MorraRoomGame
    game_page = views.MorraRoomGamePage
    round = views.MorraRoomRound
    round_page = views.MorraRoomRoundPage

    def start(self, rules: MorraRules) -> MorraTable:
        return MorraTable(position=GAME.start(MorraSetup(rules=rules, side="odds")), fingers={})

    def legal_moves(self, table: MorraTable, role: str) -> MorraLegalMoves | None:
        return None if role in table.fingers else GAME.legal_moves(table.position)

    def play(
        self, table: MorraTable, role: str, move: views.MorraRoomMove
    ) -> tuple[MorraTable, views.MorraRoomRound | None]:
        fingers = {**table.fingers, role: move.fingers}
        if len(fingers) < len(self.roles):
            return MorraTable(position=table.position, fingers=fingers), None
        both = Play(MorraMove(fingers=fingers["odds"]), draws=[fingers["evens"]])
        position, played = apply_play(GAME, table.position, both)
        return MorraTable(position=position, fingers={}), _by_side(played)

    def after_resignation(self, table: MorraTable) -> MorraTable:
        return MorraTable(position=table.position, fingers={})

    def winner(self, table: MorraTable) -> Side | None:
        return _WINNERS.get(table.position.outcome)

    def hidden_move(self, table: MorraTable, role: str) -> views.MorraHiddenMove | None:
        return views.MorraHiddenMove(fingers=table.fingers[role]) if role in table.fingers else None

    def state(self, position: MorraPosition) -> views.MorraRoomState:
        return views.MorraRoomState(
            outcome=_OUTCOMES[position.outcome] if position.outcome else None,
            rounds_played=position.rounds_played,
            odds=position.human,
            evens=position.computer,
            last_round=_by_side(position.last_round),
        )

    def report(self, position: MorraPosition) -> str:
        last = position.last_round
        if last is None:
            return ""
        return (
            f"Odds showed {last.human_fingers} and evens {last.computer_fingers}, so the sum is "
            f"{last.sum} and round {last.round} goes to {_SIDES[last.winner]}. "
            f"{bonus_sentence(position.rules, _BONUSES[last.bonus_to])}"
            f"Score: odds {last.human_score}, evens {last.computer_score}."
        )

    def prompt(self, role: str) -> str:
        return f"Show {FINGERS.min} to {FINGERS.max} fingers."


def _by_side(played: MorraRound | None) -> views.MorraRoomRound | None:
    """Return the round with odds and evens in place of the human and the computer."""
    if played is None:
        return None
    return views.MorraRoomRound(
        round=played.round,
        odds_fingers=played.human_fingers,
        evens_fingers=played.computer_fingers,
        sum=played.sum,
        winner=_SIDES[played.winner],
        bonus_to=_BONUSES[played.bonus_to],
        odds_points=played.human_points,
        evens_points=played.computer_points,
        odds_score=played.human_score,
        evens_score=played.computer_score,
    )


SEATING = MorraSeating()
