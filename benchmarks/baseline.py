"""The yardstick: a bare FastAPI route, which applies no rules and stores nothing."""

from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()


class Move(BaseModel):
    action: str
    version: int | None = None


@app.post("/v1/dice-health/games/{id}/moves")
async def make_move(id: str, move: Move) -> Move:
    return move
