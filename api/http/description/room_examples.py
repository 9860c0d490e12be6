"""An example of each request and reply of a room, made by playing a game in one."""

from domain import games
from domain.rooms import room as rooms
from domain.rooms.joining import JoinedRoom
from domain.rooms.models import JoinRequest, RoomRequest
from domain.rooms.view import Label, view
from domain.validation.models import Model

_TOKEN = "c41e9b07d2a85f36e1704bd98a2c6f53"
_CODE = "K7MW4R"
# The seats' moves in the order in which they are made, for one whole game.
_MOVES: dict[str, list[tuple[int, dict[str, int]]]] = {
    "morra": [(1, {"fingers": 3}), (2, {"fingers": 4})] * 3,
    "target-sum": [(1, {"target": 50}), *[(2, {"number": 10})] * 5],
}


def room_examples(id: str, time: str) -> list[Model]:
    models: list[Model] = [JoinRequest(code=_CODE, name="Right"), RoomRequest(game_number=1)]
    for name in _MOVES:
        models += _examples_of(name, Label(id, 0, None, time, time))
    return models


def _examples_of(name: str, label: Label) -> list[Model]:
    seating = games.seating(name)
    request = seating.new_room.model_validate({"name": "Left", "role": seating.roles[0]})
    created = rooms.create(seating, request)
    changes = [rooms.join(created, "Right")]
    for seat, move in _MOVES[name]:
        changes.append(rooms.move(seating, changes[-1].room, seat, seating.move(**move)))

    as_created = view(seating, created, label._replace(code=_CODE), rooms.CREATOR)
    as_joined = view(seating, changes[0].room, label._replace(version=1), rooms.JOINER)
    rounds = [change.round for change in changes if change.round]
    return [
        request,
        seating.admission(token=_TOKEN, room=as_created),
        JoinedRoom(token=_TOKEN, room=as_joined),
        seating.move(**_MOVES[name][0][1], turn=0),
        view(seating, changes[3].room, label._replace(version=4), rooms.CREATOR),
        seating.game_page.model_validate(
            {"items": [changes[-1].finished_game], "next_cursor": None}
        ),
        seating.round_page(items=rounds, next_cursor=None),
    ]
