"""The route that marks an uploaded program."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.security import APIKeyHeader

from api.grader.results.grade import Grade
from api.http import uploads
from api.http.description.responses import problems, reply
from api.http.presence import unless_gone
from api.http.problems import Code
from api.http.routing import Handler, Route
from api.services.grading import GradingService
from domain import games

# As a dependency this only puts the scheme in the description. The route's class checks the key.
_KEY = APIKeyHeader(
    name="X-API-Key",
    scheme_name="gradingKey",
    description="The server's `PARLOUR_GRADING_KEY`.",
    auto_error=False,
)
_REFUSALS = (Code.KEY_REQUIRED, Code.GRADING_OFF, Code.REQUEST_TIMEOUT, Code.INVALID_REQUEST)


def router(service: GradingService, name: str) -> APIRouter:
    router = APIRouter(dependencies=[Depends(_KEY)], route_class=_upload_route_class(service))

    @router.post(
        f"/v1/{name}/grade",
        tags=[name],
        operation_id=f"grade{games.game(name).prefix}",
        responses={200: reply("The marks, with their evidence."), **problems(*_REFUSALS)},
    )
    async def grade_program(
        upload: Annotated[uploads.GradeRequest, Form(media_type=uploads.MEDIA_TYPE)],
        request: Request,
    ) -> Grade:
        """Build a program, play it in a sandbox and mark it. Nothing is stored.

        The reply comes when that is done, which may take up to five minutes on a busy server.
        """
        scheme, files = await upload.read_scheme(name), await upload.read_files()
        return await unless_gone(request, service.grade(files, scheme))

    return router


def _upload_route_class(service: GradingService) -> type[Route]:
    """Return a route class that checks the key and the queue, and only then reads the body.

    A dependency would be too late: FastAPI reads the body first.
    """

    class UploadRoute(Route):
        body_model = None  # It takes a form, and no JSON.

        def fastapi_handler(self) -> Handler:
            run_endpoint = super().fastapi_handler()

            async def handle(request: Request) -> Response:
                with service.admit(await _KEY(request) or ""):
                    return await run_endpoint(await uploads.read_form(request))

            return handle

    return UploadRoute
