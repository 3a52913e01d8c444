"""The web application."""

import importlib
import mimetypes
import pkgutil

from fastapi import Depends, FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.interface import routes
from app.interface.access import guard
from app.interface.errors import add_error_pages
from app.interface.templating import STATIC, static_prefix
from app.interface.visit import Site

MAX_REQUEST = 1_000_000  # bytes

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
FOR_GOOD = "public, max-age=31536000, immutable"


def create_app(site: Site) -> FastAPI:
    app = FastAPI(dependencies=[Depends(guard)], openapi_url=None, max_body_size=MAX_REQUEST)
    app.state.site = site
    for module in pkgutil.iter_modules(routes.__path__):
        app.include_router(importlib.import_module(f"{routes.__name__}.{module.name}").router)
    # Some Windows registries call these plain text, which browsers then refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount(static_prefix(), StaticFiles(directory=STATIC))
    add_error_pages(app)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(_with_headers)
    return app


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():  # an uploaded image has a stricter policy
                    headers.setdefault(name, value)
                lasting = scope["path"].startswith(static_prefix()) and message["status"] < 400
                # Pages are not kept: the next student at a shared computer could go back to them.
                headers.setdefault("Cache-Control", FOR_GOOD if lasting else "no-store")
            await send(message)

        await app(scope, receive, send_with_headers)

    return serve
