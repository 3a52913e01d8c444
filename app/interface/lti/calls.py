"""The one way out to a platform: to its own addresses, with no redirects, and within limits."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import requests
import urllib3
from pydantic import ValidationError
from pylti1p3.exception import LtiException
from requests.adapters import HTTPAdapter

from app.accounts.lms.platforms import own_address
from app.interface.languages import N_
from app.refusal import Refusal

SECONDS = 10.0  # for any one wait, and for a reply's body as a whole
MOST_BYTES = 5_000_000


class Declined(Refusal):
    """The platform answered, with an error."""


class _Fence(HTTPAdapter):
    def __init__(self, origins: Collection[str]) -> None:
        super().__init__()
        self.origins = origins

    def send(self, request: Any, *_: Any, **options: Any) -> requests.Response:
        own_address(self.origins, request.url)
        deadline = time.monotonic() + SECONDS
        options["timeout"] = SECONDS
        with super().send(request, **options) as reply:
            if reply.status_code >= 300:
                raise Declined(
                    N_("The platform answered with error %(status)s."), status=reply.status_code
                )
            body = bytearray()
            while piece := reply.raw.read1(2**16, decode_content=True):
                body += piece
                if len(body) > MOST_BYTES or time.monotonic() > deadline:
                    raise Refusal("The platform's answer was too long or too slow.")
            reply._content = bytes(body)
        return reply


@contextmanager
def calling(origins: Collection[str]) -> Iterator[requests.Session]:
    """Whatever goes wrong with the platform in the block is a `Refusal`."""
    with requests.Session() as http:
        http.trust_env = False  # or a .netrc file's passwords would be sent
        http.headers["User-Agent"] = "Dendrita"
        for scheme in ("http://", "https://"):
            http.mount(scheme, _Fence(origins))
        try:
            yield http
        except (requests.JSONDecodeError, ValidationError, LtiException) as error:
            raise Refusal("The platform's answer was not understood.") from error
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            raise Refusal("The platform could not be reached.") from error
