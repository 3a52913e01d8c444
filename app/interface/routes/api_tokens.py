"""The page where a person creates and revokes their tokens for the API."""

from fastapi import APIRouter, Response

from app.accounts.api_tokens import create_token, revoke_token, tokens_of
from app.interface.access import SIGNED_IN, Fields, RowId, Visiting, allow
from app.interface.visit import Visit
from app.refusal import Refusal

router = APIRouter(prefix="/account/tokens")


@router.get("")
@allow(SIGNED_IN)
def tokens_page(visit: Visiting) -> Response:
    return _page(visit, {})


@router.post("")
@allow(SIGNED_IN)
def create(visit: Visiting, typed: Fields) -> Response:
    try:
        with visit.write() as session:
            token = create_token(session, visit.me, typed.get("name", ""), visit.now)
    except Refusal as refusal:
        return _page(visit, typed, refusal)
    return _page(visit, {}, created=token)


@router.post("/{token_id}/revoke")
@allow(SIGNED_IN)
def revoke(visit: Visiting, token_id: RowId) -> Response:
    with visit.write() as session:
        revoke_token(session, visit.me, token_id)
    return visit.redirect("/account/tokens")


def _page(
    visit: Visit, typed: dict[str, str], refusal: Refusal | None = None, created: str = ""
) -> Response:
    with visit.read() as session:
        tokens = tokens_of(session, visit.me)
    return visit.form("accounts/tokens.html", typed, refusal, tokens=tokens, created=created)
