"""Clients for the JSON API."""

from fastapi.testclient import TestClient

from app.accounts.api_tokens import create_token
from app.db import utc_now


def with_token(client):
    """The same person, with a bearer token and no cookie."""
    with client.app.state.site.database.write() as session:
        token = create_token(session, client.person, "tests", utc_now())
    program = TestClient(client.app, headers={"Authorization": f"Bearer {token}"})
    program.token = token
    return program
