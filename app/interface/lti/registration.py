"""LTI Dynamic Registration 1.0."""

from collections.abc import Collection
from typing import Any
from urllib.parse import urlsplit

from pydantic import Field

from app.accounts.lms.platforms import own_address
from app.interface.lti.calls import calling
from app.interface.lti.claims import GRADE_SCOPES, ROSTER_SCOPE, Key, Message

TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
CANVAS = "https://canvas.instructure.com/lti/"


class _Configuration(Message):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    registration_endpoint: str
    authorization_server: str | None = None


class _Deployed(Message):
    deployment_id: Key | None = None


class _Registered(_Deployed):
    client_id: Key
    tool: _Deployed = Field(_Deployed(), alias=TOOL)


def register(
    origins: Collection[str], configuration_url: str, token: str, tool_url: str
) -> dict[str, str]:
    """Tells the platform about the tool, and returns what an admin would have typed."""
    headers = {"Accept": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    with calling(origins) as http:
        reply = http.get(own_address(origins, configuration_url), headers=headers)
        found = _Configuration.model_validate(reply.json())
        # The issuer too, or one platform could sign in another's people.
        addresses = found.issuer, found.authorization_endpoint, found.token_endpoint, found.jwks_uri
        for address in (*addresses, found.registration_endpoint):
            own_address(origins, address)
        reply = http.post(found.registration_endpoint, json=_description(tool_url), headers=headers)
        registered = _Registered.model_validate(reply.json())
    return {
        "name": urlsplit(configuration_url).netloc,
        "issuer": found.issuer,
        "client_id": registered.client_id,
        "deployments": registered.tool.deployment_id or registered.deployment_id or "",
        "login_url": found.authorization_endpoint,
        "token_url": found.token_endpoint,
        "keys_url": found.jwks_uri,
        "audience": found.authorization_server or "",
        "origins": " ".join(origins),
    }


def _description(tool_url: str) -> dict[str, Any]:
    launch, choose = f"{tool_url}/lti/launch", f"{tool_url}/lti/choose"
    places = ["ContentArea", f"{CANVAS}link_selection", f"{CANVAS}assignment_selection"]
    return {
        "application_type": "web",
        "client_name": "Dendrita",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "initiate_login_uri": f"{tool_url}/lti/login",
        "redirect_uris": [launch],
        "jwks_uri": f"{tool_url}/lti/jwks",
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": " ".join([*GRADE_SCOPES, ROSTER_SCOPE]),
        TOOL: {
            "domain": urlsplit(tool_url).netloc,
            "target_link_uri": launch,
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": [
                {"type": "LtiDeepLinkingRequest", "target_link_uri": choose, "placements": places}
            ],
            f"{CANVAS}privacy_level": "public",
        },
    }
