"""Verifying a launch's ID token (1EdTech Security Framework, “Authentication Response Validation”).

pylti1p3's own launch accepts replays, needs cookies in frames and requires no expiry, so only its
checks of the message are used.
"""

import time
from typing import Any

import jwt
from pylti1p3.exception import LtiException
from pylti1p3.message_validators.deep_link import DeepLinkMessageValidator
from pylti1p3.message_validators.resource_message import ResourceMessageValidator

from app.accounts.lms.models import Platform
from app.accounts.lms.platforms import own_address
from app.interface.lti.calls import calling
from app.interface.lti.claims import Claims, Message
from app.refusal import Refusal

LEEWAY = 60  # seconds that two clocks may differ by
KEEP_KEYS = 600
ASK_AGAIN_AFTER = 5  # for a key that is not in the set, which anyone can claim to have signed with


class _KeySet(Message):
    keys: list[dict[str, Any]]


_fetched: dict[str, tuple[float, _KeySet]] = {}


def verified(platform: Platform, token: str, nonce: str, tool_url: str) -> Claims:
    body = _decoded(platform, token)
    audience = body["aud"] if isinstance(body["aud"], list) else [body["aud"]]
    if {*audience, body.get("azp") or platform.client_id} != {platform.client_id}:
        raise _misaddressed()
    if body.get("nonce") != nonce:
        raise Refusal("This launch has already been used, or has expired.")
    try:
        claims = Claims.model_validate(body)
        kind = DeepLinkMessageValidator if claims.is_deep_linking else ResourceMessageValidator
        is_whole = kind().can_validate(body) and kind().validate(body)
    except (ValueError, AttributeError, LtiException):
        is_whole = False
    if not is_whole:
        raise _malformed()
    if not f"{claims.target}/".startswith(f"{tool_url}/"):
        raise _misaddressed()
    if claims.deployment not in platform.deployments:
        raise Refusal(
            "The deployment “%(deployment)s” is not registered. An admin can add it to the "
            "platform.",
            deployment=claims.deployment,
        )
    if claims.linking:
        own_address(platform.origins, claims.linking.deep_link_return_url)
    return claims


def _decoded(platform: Platform, token: str) -> dict[str, Any]:
    try:
        return jwt.decode(
            token,
            _key(platform, jwt.get_unverified_header(token).get("kid")),
            algorithms=["RS256"],
            audience=platform.client_id,
            issuer=platform.issuer,
            leeway=LEEWAY,
            options={"require": ["exp", "iat"]},
        )
    except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError) as error:
        raise Refusal("This launch has expired, or the two servers' clocks disagree.") from error
    except (jwt.InvalidAudienceError, jwt.InvalidIssuerError) as error:
        raise _misaddressed() from error
    except (jwt.InvalidSignatureError, jwt.InvalidAlgorithmError) as error:
        raise _unsigned() from error
    except jwt.PyJWTError as error:
        raise _malformed() from error


def _key(platform: Platform, kid: str | None) -> jwt.PyJWK:
    for freshness in (KEEP_KEYS, ASK_AGAIN_AFTER):
        kept = _fetched.get(platform.keys_url)
        if kept is None or time.monotonic() - kept[0] >= freshness:
            with calling(platform.origins) as http:
                keys = _KeySet.model_validate(http.get(platform.keys_url).json())
            kept = _fetched[platform.keys_url] = time.monotonic(), keys
        for key in kept[1].keys:
            if key.get("kid") == kid and key.get("kty") == "RSA":
                return jwt.PyJWK(key, "RS256")
    raise _unsigned()


def _unsigned() -> Refusal:
    return Refusal("This launch is not signed with the platform's key.")


def _misaddressed() -> Refusal:
    return Refusal("This launch is addressed to another tool, or comes from another platform.")


def _malformed() -> Refusal:
    return Refusal("The platform's message is not a complete LTI 1.3 launch.")
