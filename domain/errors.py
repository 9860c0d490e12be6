"""The ways in which the rules refuse a well-formed move."""


class IllegalMove(Exception):
    move_index: int | None = None
    """Which move of a replay was refused, from 0."""


class GameFinished(IllegalMove):
    def __init__(self, so: str = "takes no more moves") -> None:
        super().__init__(f"The game is over and {so}.")


class ScriptExhausted(IllegalMove):
    def __init__(self) -> None:
        super().__init__("The game's script has no value left for this move.")
