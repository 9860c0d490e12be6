"""Talk to a server byte by byte, as no HTTP client would."""

import select
import socket
import sys
from http.client import parse_headers

import httpx

from tests.support.processes import RUN_PARLOUR

UVICORN = [sys.executable, "-m", "uvicorn", "api.main:app"]


def serve_after(preamble):
    """`parlour serve`, after some Python that shortens a limit or slows a part down."""
    return [sys.executable, "-c", f"{preamble}\n{RUN_PARLOUR}", "serve"]


def head(start, *fields):
    return "\r\n".join([f"{start} HTTP/1.1", "Host: parlour", *fields, "", ""]).encode()


def post(path, body, *fields):
    return head(f"POST {path}", f"Content-Length: {len(body)}", *fields) + body


class Wire:
    def __init__(self, server, data=b""):
        self.socket = socket.create_connection(("127.0.0.1", httpx.URL(server.url).port), 60)
        self._replies = self.socket.makefile("rb")
        self.send(data)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._replies.close()
        self.socket.close()

    def send(self, data):
        self.socket.sendall(data)

    def reply(self):
        version, status, *_ = self._replies.readline().split()
        assert version == b"HTTP/1.1"
        headers = parse_headers(self._replies)
        body = self._replies.read(int(headers.get("Content-Length", 0)))
        return httpx.Response(int(status), headers=headers.items(), content=body)

    def has_news(self):
        return bool(select.select([self.socket], [], [], 0)[0])

    def ends(self):
        """Wait for the next thing to happen, and say whether it is the end of the connection."""
        try:
            return self._replies.read(1) == b""
        except ConnectionResetError:
            return True
