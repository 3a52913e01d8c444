"""The conventions of the JSON API, and its OpenAPI document."""

from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.routing import iter_route_contexts
from pydantic import BaseModel, Field
from pydantic.json_schema import models_json_schema

from app.domain.experiments.kinds import SPECS

SCHEMAS = "#/components/schemas/"
# For `openapi_extra`, where the body is a spec. `parse_spec` reads it, for its clearer refusals.
SPEC_BODY = {
    "requestBody": {"content": {"application/json": {"schema": {"$ref": f"{SCHEMAS}Spec"}}}}
}


class Error(BaseModel):
    error: str = Field(description="What to change, in the person's language.")
    field: str | None = Field(default=None, description="The place in the spec, if it is one.")


def api_router(tag: str) -> APIRouter:
    """Under `/api/` the guard takes a bearer token in place of a cookie, and errors are JSON."""
    refused: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error, "description": "Refused"}}
    return APIRouter(
        prefix="/api",
        tags=[tag],
        responses=refused,
        generate_unique_id_function=lambda route: route.name,
    )


def openapi_document(app: FastAPI) -> dict[str, Any]:
    if app.openapi_schema is None:
        routes = [r for r in iter_route_contexts(app.routes) if str(r.path).startswith("/api/")]
        document = get_openapi(title="Dendrita", version=version("dendrita"), routes=routes)
        refs, specs = models_json_schema(
            [(spec, "validation") for spec in SPECS], ref_template=SCHEMAS + "{model}"
        )
        for spec in SPECS:
            specs["$defs"][spec.__name__]["required"] = ["kind"]
        components = document["components"]
        components["schemas"] |= specs["$defs"] | {"Spec": {"oneOf": list(refs.values())}}
        components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        app.openapi_schema = document | {"security": [{"token": []}]}
    return app.openapi_schema
