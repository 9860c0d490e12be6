"""A room as one reader sees it. A hidden move reaches a reply through `you` alone."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from domain.rooms.models import RoomView
from domain.rooms.room import SEATS, Room, code_works, legal_moves
from domain.rooms.seating import RoomMoveT, Seating, TableT


class Metadata(NamedTuple):
    """The facts of a room that come from the store and the clock."""

    id: str
    version: int
    code: str | None
    created_at: str
    updated_at: str
    seconds_old: float


def view(
    seating: Seating[TableT, RoomMoveT], room: Room[TableT], metadata: Metadata, reader: int | None
) -> RoomView:
    """Return the room as `reader` sees it: the number of a seat, or None for a spectator."""
    legal = {number: legal_moves(seating, room, number) for number in SEATS}
    you: dict[str, Any] | None = None
    if reader is not None:
        you = {
            "seat": reader,
            "turn": room.seats[reader].turn,
            "legal_moves": legal[reader],
            "hidden_move": seating.hidden_move(room.table, room.seats[reader].role),
            "code": metadata.code if code_works(room, metadata.seconds_old) else None,
        }
    seats = [
        {**vars(room.seats[number]), "seat": number, "to_move": legal[number] is not None}
        for number in SEATS
    ]
    return seating.room.model_validate(
        {
            "id": metadata.id,
            "game": seating.game.name,
            "version": metadata.version,
            "status": room.status,
            "game_number": room.game_number,
            "rules": room.table.position.rules,
            "seats": seats,
            "you": you,
            "winner_seat": room.winner_seat,
            "resigned_seat": room.resigned_seat,
            "state": seating.state(room.table.position),
            "message": _message(seating, room, reader),
            "created_at": metadata.created_at,
            "updated_at": metadata.updated_at,
        }
    )


def _message(seating: Seating[TableT, RoomMoveT], room: Room[TableT], reader: int | None) -> str:
    """Say what has happened and what comes next. Players go by their roles, never their names."""
    sentences = [seating.report(room.table.position)]
    if room.game_is_over:
        sentences += _ending(room, reader)
    if room.left_seat is not None:
        sentences.append(f"{_who(room, room.left_seat, reader)} left, so the room is closed.")
    elif room.game_is_over:
        asking = [seat for seat in SEATS if room.seats[seat].wants_rematch]
        sentences += [f"{_who(room, seat, reader)} asked for a rematch." for seat in asking]
    else:
        sentences += _next_steps(seating, room, reader)
    return " ".join(filter(None, sentences))


def _ending(room: Room[TableT], reader: int | None) -> Iterator[str]:
    if room.resigned_seat is not None:
        yield f"{_who(room, room.resigned_seat, reader)} resigned."
    if room.winner_seat is None:
        yield "The game is a draw."
    else:
        yield f"{_who(room, room.winner_seat, reader)} won the game."


def _next_steps(
    seating: Seating[TableT, RoomMoveT], room: Room[TableT], reader: int | None
) -> Iterator[str]:
    movers = [seat for seat in SEATS if legal_moves(seating, room, seat) is not None]
    if reader in movers:
        role = room.seats[reader].role
        yield f"You are {_spoken(role)}. {seating.prompt(role)}"
    if room.status == "waiting":
        yield "Waiting for someone to join."
    elif reader not in movers:
        awaited = " and ".join(_spoken(room.seats[seat].role) for seat in movers)
        yield f"Waiting for {awaited} to move."


def _who(room: Room[TableT], seat: int, reader: int | None) -> str:
    return "You" if seat == reader else _spoken(room.seats[seat].role).capitalize()


def _spoken(role: str) -> str:
    return role.replace("_", " ")
