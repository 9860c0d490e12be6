"""`parlour play`: play a game in the terminal."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import TextIOWrapper
from ipaddress import ip_address

import httpx
from anyio.from_thread import start_blocking_portal

from api.cli.client import Client
from api.cli.dialogues import DIALOGUES, Choices
from api.cli.errors import Refused, Unreachable
from api.cli.rules_option import read_rules
from api.process.errors import CommandError
from domain import games
from domain.game import COMPUTER


def run(game: str, url: str | None, seed: str | None, rules: str) -> int:
    if seed is not None and not games.game(game).has_chance:
        raise CommandError(f"{game} has no chance in it, so it takes no --seed.")
    chosen = read_rules(game, rules)
    explanation = games.game(game).explain(chosen, COMPUTER)
    choices = Choices(seed, chosen.model_dump(exclude_defaults=True), explanation)
    if isinstance(sys.stdin, TextIOWrapper):  # Windows begins piped text with a byte-order mark.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    try:
        with _client(url) as client:
            DIALOGUES[game](client, choices)
    except EOFError:
        print()
        raise CommandError("The input ended before the game did.") from None
    except (Unreachable, httpx.InvalidURL) as error:
        raise CommandError(f"Cannot reach Parlour at {url}: {error}.") from None
    except Refused as error:
        raise CommandError(str(error)) from None
    return 0


@contextmanager
def _client(url: str | None) -> Iterator[Client]:
    """Yield a client of the service at `url`, or else of one in this process's memory."""
    with start_blocking_portal() as portal, ExitStack() as stack:
        if url is None:
            from api.app import create_app
            from api.settings import Settings
            from api.storage.sqlite import IN_MEMORY

            app = create_app(Settings(database_url=f"sqlite:///{IN_MEMORY}", rate_limit=0))
            stack.enter_context(portal.wrap_async_context_manager(app.router.lifespan_context(app)))
            http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://parlour")
        else:
            http = _remote(httpx.URL(url if "://" in url else f"http://{url}"))
        stack.enter_context(portal.wrap_async_context_manager(http))
        yield Client(http, portal)


def _remote(url: httpx.URL) -> httpx.AsyncClient:
    if not 0 <= (url.port or 0) <= 65535:
        raise Unreachable("there is no such port")
    # A proxy cannot reach this machine's own addresses. Given a transport, httpx uses no proxy.
    transport = httpx.AsyncHTTPTransport() if _is_this_machine(url.host) else None
    try:
        return httpx.AsyncClient(base_url=url, transport=transport, timeout=10)
    except (ImportError, ValueError):  # Their text may quote the proxy's password.
        raise Unreachable("the proxy set in the environment is not an HTTP proxy") from None


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
