"""`dendrita admin`."""

from contextlib import closing

import click

from app.accounts import administration, links, people
from app.db import utc_now
from app.operations.site import open_site
from app.refusal import Refusal
from app.settings import Settings


@click.command()
@click.argument("login", required=False)
def admin(login: str | None) -> None:
    """Get an admin back in, by a one-time link.

    With an email or student number, that account is enabled and made an admin, and the link sets
    its password. Without one, the link creates a new admin.
    """
    settings, now = Settings(), utc_now()
    with closing(open_site(settings)) as database, database.write() as session:
        if login is None:
            token = links.invitation(session, "admin", now)
        elif person := people.find_person(session, login):
            administration.set_disabled(session, None, person, False, now)
            administration.set_role(session, None, person, "admin", now)
            token = links.reset_link(session, issuer=None, person=person, now=now)
        else:
            raise Refusal("No account signs in as %(login)s.", login=login)
    click.echo(f"{(settings.public_url or 'http://127.0.0.1:8000').rstrip('/')}/link/{token}")
