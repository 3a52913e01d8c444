"""What people see when a request cannot be served."""

import logging
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import OperationalError
from starlette.exceptions import HTTPException

from app.interface.access import SignInNeeded, StalePage, TestUnderWay, identify, visit_by
from app.interface.languages import N_
from app.interface.visit import Visit, is_api
from app.refusal import NotFound, Refusal

log = logging.getLogger(__name__)

MESSAGES = {
    400: N_("The request was not understood. Go back, reload the page and try again."),
    403: N_("Your account cannot open this page."),
    404: N_("There is nothing at this address. Check the link, or start from the home page."),
    413: N_("That is too large to send."),
    500: N_("Something went wrong on the server. Try again in a moment."),
    503: N_("The server cannot save or read anything just now. Try again in a moment."),
}
STALE = N_("The page was open too long. Go back, reload it and try again.")
IN_A_TEST = N_("This is off until you finish your graded test.")
NO_TOKEN = N_("Send a token from your account page, in the header “Authorization: Bearer TOKEN”.")
UNREADABLE = N_("The request was not understood at %(field)s. See /api/openapi.json.")


def add_error_pages(app: FastAPI) -> None:
    guarded = SignInNeeded, StalePage, TestUnderWay
    for kind in (*guarded, Refusal, NotFound, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _expected)
    app.add_exception_handler(OperationalError, _database_down)
    app.add_exception_handler(Exception, _unexpected)


async def _expected(request: Request, error: Exception) -> Response:
    visit: Visit = getattr(request.state, "visit", None) or await identify(request)
    if is_api(request) and (response := _for_a_program(visit, error)):
        return response
    match error:
        case SignInNeeded():
            return _to_sign_in(visit)
        case TestUnderWay() if visit.wants_json:
            return _page(visit, 403, visit.translate(IN_A_TEST))
        case TestUnderWay():
            return visit.redirect(visit.test or "/")
        case StalePage() if visit.is_htmx:
            return Response(status_code=403, headers={"HX-Refresh": "true"})
        case StalePage():
            return _page(visit, 403, visit.translate(STALE))
        case Refusal():
            return _page(visit, 400, visit.explain(error))
        case HTTPException():
            status = error.status_code
        case RequestValidationError():
            status = 404 if error.errors()[0]["loc"][0] == "path" else 400
        case _:
            status = 404
    return _page(visit, status, visit.translate(MESSAGES.get(status, MESSAGES[400])))


def _for_a_program(visit: Visit, error: Exception) -> Response | None:
    match error:
        case SignInNeeded():
            challenge = {"WWW-Authenticate": "Bearer"}
            return JSONResponse({"error": visit.translate(NO_TOKEN)}, 401, challenge)
        case Refusal():
            field = error.fields.get("field") or None
            return JSONResponse({"error": visit.explain(error), "field": field}, 422)
        case RequestValidationError() if error.errors()[0]["loc"][0] != "path":
            place, *inner = error.errors()[0]["loc"]
            field = inner[0] if place == "query" else place
            return JSONResponse({"error": visit.translate(UNREADABLE) % {"field": field}}, 400)
    return None


async def _database_down(request: Request, error: Exception) -> Response:
    """It is restarting, or its disk is full. Nothing was acknowledged, so nothing is lost."""
    log.error("The database failed: %s", getattr(error, "orig", error))
    visit = getattr(request.state, "visit", None) or visit_by(request, None)
    return _page(visit, 503, visit.translate(MESSAGES[503]))


async def _unexpected(request: Request, error: Exception) -> Response:
    visit = getattr(request.state, "visit", None) or visit_by(request, None)
    return _page(visit, 500, visit.translate(MESSAGES[500]))


def _to_sign_in(visit: Visit) -> Response:
    """Afterwards the person returns to the page that they were on."""
    address = "/sign-in" + (f"?{urlencode({'next': visit.page})}" if visit.page != "/" else "")
    if visit.wants_json:
        return JSONResponse({"error": visit.translate(N_("Sign in")), "sign_in": address}, 401)
    return visit.redirect(address)


def _page(visit: Visit, status: int, message: str) -> Response:
    if visit.is_htmx or visit.wants_json:
        # The script shows the message, and what the person has typed stays on the page.
        return JSONResponse({"error": message}, status)
    return visit.render("error.html", status=status, message=message, missing=status == 404)
