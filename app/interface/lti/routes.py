"""What a platform, or a browser that it sends, asks for. Only these pages may be framed.

The session's cookie is `SameSite=Lax`, so it does not work in a platform's frame. A launch there
gets a button to a new tab, and deep linking, which must stay in the frame, uses no cookie.
"""

from collections.abc import Callable, Collection
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from app.accounts.lms import platforms
from app.accounts.lms.models import Platform
from app.accounts.secrets import digest
from app.interface.access import ANYONE, Fields, Visiting, allow, from_other_sites
from app.interface.lti import launches
from app.interface.passwords import let_in
from app.interface.visit import Visit
from app.interface.web import HEADERS
from app.refusal import Refusal

router = APIRouter(prefix="/lti")


def _page(
    visit: Visit, name: str, origins: Collection[str], status: int = 200, **context: Any
) -> Response:
    response = visit.render(f"lti/{name}.html", status=status, **context)
    # A post from another site comes without the session's cookie, which must not be replaced.
    del response.headers["set-cookie"]
    if theirs := " ".join(origins):
        policy = HEADERS["Content-Security-Policy"]
        policy = policy.replace("frame-ancestors 'none'", f"frame-ancestors {theirs}")
        policy = policy.replace("form-action 'self'", f"form-action 'self' {theirs}")
        response.headers["Content-Security-Policy"] = policy
    return response


def _explained(endpoint: Callable[..., Response]) -> Callable[..., Response]:
    """The usual error page would not show in a frame."""

    @wraps(endpoint)
    def explained(visit: Visit, **others: Any) -> Response:
        try:
            return endpoint(visit, **others)
        except Refusal as refusal:
            with visit.read() as session:
                known = [each for each in platforms.all_platforms(session) if each.enabled]
            origins = sorted({origin for each in known for origin in each.origins})
            return _page(visit, "refused", origins, 400, refusal=refusal)

    return explained


def _cookie_for(nonce: str) -> str:
    """One for each launch, since two may be under way at once."""
    return f"dendrita_launch_{digest(nonce)[:12]}"


@router.get("/jwks")
@allow(ANYONE)
def public_keys(visit: Visiting) -> Response:
    from app.interface.lti.keys import key_set

    return JSONResponse(key_set(visit.site.database, visit.now))


@router.api_route("/login", methods=["GET", "POST"])
@allow(ANYONE)
@from_other_sites
@_explained
def login(visit: Visiting, posted: Fields) -> Response:
    hints = dict(visit.request.query_params) | posted
    with visit.read() as session:
        platform = platforms.find_platform(
            session, hints.get("iss", ""), hints.get("client_id", "")
        )
    has_a_tab = "tab" in hints or visit.request.headers.get("sec-fetch-dest") == "document"
    if not has_a_tab and hints.get("target_link_uri") != visit.link("/lti/choose"):
        # Before the platform is asked, since Moodle answers each hint only once.
        again = f"/lti/login?{urlencode(hints | {'tab': 1})}"
        return _page(visit, "new_tab", platform.origins, again=again)
    with visit.write() as session:
        back_to = visit.link("/lti/launch")
        address, nonce = launches.begin(session, platform, hints, back_to, visit.now)
    response = visit.redirect(address)
    visit.set_cookie(response, _cookie_for(nonce), nonce, launches.LIFETIME)
    return response


@router.post("/launch")
@allow(ANYONE)
@from_other_sites
@_explained
def launch(visit: Visiting, posted: Fields) -> Response:
    from app.interface.lti.deep_links import offers

    arrival, ticket = launches.verify(visit.site.database, posted, visit.link(""), visit.now)
    if not arrival.claims.is_deep_linking:
        return visit.redirect(f"/lti/enter/{ticket}")  # a GET, which brings the cookies
    with visit.read() as session:
        found = offers(session, arrival.context(session), visit.language)
    return _page(visit, "choose", arrival.platform.origins, offers=found, ticket=ticket)


@router.get("/enter/{ticket}")
@allow(ANYONE)
@_explained
def enter(visit: Visiting, ticket: str) -> Response:
    with visit.write() as session:
        arrival = launches.redeem(session, ticket, visit.now, deep_linking=False)
    claims, cookie = arrival.claims, _cookie_for(arrival.nonce)
    if visit.request.cookies.get(cookie) != arrival.nonce:
        raise Refusal("This launch began in another browser, or this one blocks cookies.")
    with visit.write() as session:
        person, class_ = launches.settle(session, arrival, claims.parameter("course"), visit.now)
        to = launches.destination(session, claims, person, class_)
        response = let_in(visit, session, person, to=to)
    response.delete_cookie(cookie)
    return response


@router.post("/choose")
@allow(ANYONE)
@from_other_sites
@_explained
def choose(visit: Visiting, posted: Fields) -> Response:
    from app.interface.lti.deep_links import answer, offers
    from app.interface.lti.keys import signer

    with visit.write() as session:
        arrival = launches.redeem(session, posted.get("ticket", ""), visit.now, deep_linking=True)
        found = offers(session, arrival.context(session), visit.language)
        offer = next((each for each in found if each.key == posted.get("offer")), None)
        if offer:
            launches.settle(session, arrival, offer.course, visit.now)
    key = signer(visit.site.database, arrival.platform, visit.now)
    message = answer(key, arrival.claims, offer, visit.link("/lti/launch"))
    linking = arrival.claims.linking
    return _page(visit, "chosen", arrival.platform.origins, linking=linking, message=message)


@router.get("/register/{token}")
@allow(ANYONE)
@_explained
def register(
    visit: Visiting, token: str, openid_configuration: str = "", registration_token: str = ""
) -> Response:
    from app.interface.lti import registration

    with visit.read() as session:
        origins = platforms.find_invitation(session, token, visit.now).origins
    try:
        if not openid_configuration:
            raise Refusal("Paste this link in the platform, where it asks for a registration URL.")
        tool_url = visit.link("")
        typed = registration.register(origins, openid_configuration, registration_token, tool_url)
        with visit.write() as session:
            session.delete(platforms.find_invitation(session, token, visit.now))
            platforms.save_platform(session, Platform(), typed)
    except Refusal as refusal:
        return _page(visit, "refused", origins, 400, refusal=refusal)
    return _page(visit, "registered", origins)
