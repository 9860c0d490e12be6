"""What every route of the desk needs: the desk, a page to answer with, or a place to go to."""

import hashlib
import re
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import AfterValidator

from api.desk.desk import Desk
from api.grader.games import assignment
from api.grader.report import pages
from api.grader.results.marked_class import MarkedClass
from api.grader.text import plain


def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


Typed = Annotated[str, AfterValidator(lambda text: plain(text).strip())]
"""Words from a form, as the sheet would give them back."""
TheDesk = Annotated[Desk, Depends(_desk)]


def address(request: Request, page: str = "", **query: object) -> str:
    """Return the path of one of the desk's pages, with whichever parameters have a value."""
    given = urlencode({name: value for name, value in query.items() if value not in (None, "")})
    return f"{request.scope['root_path']}/{page}{'?' if given else ''}{given}"


def redirect(request: Request, page: str = "", **query: object) -> Response:
    return RedirectResponse(address(request, page, **query), 303)


def screen(
    request: Request,
    template: str,
    status: int = 200,
    *,
    marked: MarkedClass | None = None,
    problem: object = None,
    **values: Any,
) -> Response:
    """Return a page. It shows the change that `saved` in the query names, to be undone."""
    desk = _desk(request)
    if marked:
        values |= {"scheme": marked.scheme, "game": assignment(marked.scheme.game)}
    # A file that was dropped in goes by the name that the teacher knows it by.
    upload = rf"{re.escape(str(desk.uploads))}/\w+/\w+/"
    page = (
        pages.templates("api.desk")
        .get_template(template)
        .render(
            values,
            marked=marked,
            problem=problem and re.sub(upload, "", str(problem)),
            saved=desk.change(request.query_params.get("saved", "")),
            undone=request.query_params.get("undone", "").isdecimal()
            and request.query_params["undone"],
            address=lambda page="", **query: address(request, page, **query),
        )
    )
    return HTMLResponse(page.encode(errors="replace"), status)


def token(*seen: object) -> str:
    """Return a hash of what a form was made from, to tell later whether that has changed."""
    return hashlib.sha256(ascii(seen).encode()).hexdigest()[:16]
