"""Short ways to sit in a room."""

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
