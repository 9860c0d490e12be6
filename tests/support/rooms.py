"""Short ways to sit in a room."""

import socket
from contextlib import contextmanager
from http.client import HTTPResponse
from json import load
from typing import NamedTuple

import httpx


class Player(NamedTuple):
    """Someone at a room. Without a token, a spectator."""

    http: httpx.Client
    path: str
    token: str | None = None

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    @property
    def spectator(self):
        return self._replace(token=None)

    def through(self, http):
        return self._replace(http=http)

    def get(self, suffix="", **query):
        return self.http.get(self.path + suffix, params=query, headers=self.headers)

    def post(self, action, headers=None, **body):
        headers = self.headers | (headers or {})
        return self.http.post(f"{self.path}/{action}", json=body, headers=headers)

    def see(self, suffix="", **query):
        return accepted(self.get(suffix, **query))

    def do(self, action, headers=None, **body):
        return accepted(self.post(action, headers, **body))

    def move(self, **move):
        return self.do("moves", **move)


def accepted(response):
    assert response.is_success, response.text
    return response.json()


def seated(http, response):
    """The player whom a creation or a join has admitted."""
    admission = accepted(response)
    room = admission["room"]
    return Player(http, f"/v1/{room['game']}/rooms/{room['id']}", admission["token"])


def open_room(http, game="morra", **body):
    return seated(http, http.post(f"/v1/{game}/rooms", json=body))


def join(creator, **body):
    code = creator.see()["you"]["code"]
    return seated(creator.http, creator.http.post("/v1/join", json={"code": code, **body}))


def pair(http, game="morra", **body):
    creator = open_room(http, game, **body)
    return creator, join(creator)


@contextmanager
def waiter(player, after):
    """A request that would wait for a minute, and a function that reads its answer in under half.

    So an answer never comes from the time running out.
    """
    with socket.create_connection(("127.0.0.1", player.http.base_url.port), 30) as connection:
        headers = "".join(f"{name}: {value}\r\n" for name, value in player.headers.items())
        head = f"GET {player.path}?after={after}&wait=60 HTTP/1.1\r\nHost: x\r\n{headers}\r\n"
        connection.sendall(head.encode())
        player.get()  # The request above is sure to be waiting by the time that this is answered.

        def answer():
            with HTTPResponse(connection) as response:
                response.begin()
                return load(response)

        yield answer
