"""A small client of the API that retries without ever playing a move twice."""

import json
import time
from functools import partial
from typing import Any
from uuid import uuid4

import httpx
from anyio.from_thread import BlockingPortal

SECONDS_BEFORE_EACH_TRY = (0, 0.2, 1)

Json = dict[str, Any]


class Unreachable(Exception):
    """No usable reply came."""


class Refused(Exception):
    """The service said no, and why."""


class BadValue(Refused):
    """The service refused one field. The message says what the field must be."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.field = problem["errors"][0]["pointer"].removeprefix("#/")


class Client:
    """The dialogues block on the keyboard, while httpx reaches an in-process app only by async."""

    def __init__(self, http: httpx.AsyncClient, portal: BlockingPortal) -> None:
        self._http, self._portal = http, portal

    def explanation(self, game: str) -> str:
        return next(str(g["explanation"]) for g in self._call("v1")["games"] if g["game"] == game)

    def start_session(self) -> str:
        return str(self._call("v1/sessions", {})["id"])

    def create(self, game: str, **setup: object) -> Json:
        return self._call(f"v1/{game}/games", setup)

    def move(self, state: Json, **move: object) -> Json:
        return self._call(f"{_path(state)}/moves", {**move, "version": state["version"]})

    def rounds(self, state: Json) -> list[Json]:
        return self._every(f"{_path(state)}/history")

    def games(self, session_id: str) -> list[Json]:
        return self._every(f"v1/sessions/{session_id}/history")

    def _every(self, path: str) -> list[Json]:
        page = self._call(path)
        items: list[Json] = page["items"]
        while page["next_cursor"]:
            page = self._call(f"{path}?cursor={page['next_cursor']}")
            items += page["items"]
        return items

    def _call(self, path: str, body: Json | None = None) -> Json:
        """GET, or POST under one key for all its tries."""
        send = partial(self._http.get, path)
        if body is not None:
            headers = {"Idempotency-Key": str(uuid4()), "Content-Type": "application/json"}
            send = partial(self._http.post, path, content=json.dumps(body), headers=headers)
        for pause in SECONDS_BEFORE_EACH_TRY:
            time.sleep(pause)
            try:
                response = self._portal.call(send)
            except httpx.RequestError as error:
                cause = str(error).rstrip(".") or "no answer"
                continue
            if response.status_code not in (429, 502, 503, 504):
                return _read(response)
            cause = f"it answers {response.status_code} {response.reason_phrase}"
        raise Unreachable(cause)


def _path(state: Json) -> str:
    return f"v1/{state['game']}/games/{state['id']}"


def _read(response: httpx.Response) -> Json:
    media_type = response.headers.get("Content-Type")
    if media_type != ("application/json" if response.is_success else "application/problem+json"):
        raise Unreachable(f"something else answers there, with status {response.status_code}")
    body: Json = response.json()
    if response.is_success:
        return body
    raise BadValue(body) if "errors" in body else Refused(body["detail"])
