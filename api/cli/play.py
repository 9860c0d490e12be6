"""`parlour play`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import httpx
from anyio.from_thread import start_blocking_portal

from api.cli.client import Client, Refused, Unreachable
from api.cli.dialogues import DIALOGUES
from api.process.errors import CommandError
from domain import games


def run(game: str, url: str | None, seed: str | None) -> int:
    if seed is not None and not games.game(game).has_chance:
        raise CommandError(f"{game} has no chance in it, so it takes no --seed.")
    try:
        with _client(url) as client:
            DIALOGUES[game](client, seed)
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
    with start_blocking_portal() as portal, ExitStack() as stack:
        if url is None:
            from api.app import create_app
            from api.settings import Settings
            from api.storage.sqlite import IN_MEMORY

            app = create_app(Settings(database_url=f"sqlite:///{IN_MEMORY}", rate_limit=0))
            stack.enter_context(portal.wrap_async_context_manager(app.router.lifespan_context(app)))
            http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://parlour")
        else:
            http = httpx.AsyncClient(base_url=url if "://" in url else f"http://{url}", timeout=10)
            if not 0 <= (http.base_url.port or 0) <= 65535:
                raise Unreachable("there is no such port")
        stack.enter_context(portal.wrap_async_context_manager(http))
        yield Client(http, portal)
