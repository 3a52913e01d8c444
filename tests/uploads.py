"""Sending a table through the site's pages."""

ROCKS = """Pozo;Ley;Roca;Explotable
1;0,5;caliza;No
2;1,25;granito;Sí
3;;caliza;No
4;3,5;basalto;sí
5;2,75;granito;Sí
6;0,75;caliza;No
"""


def upload(client, content, filename="table.csv"):
    return client.post("/data/uploads", files={"file": (filename, content)})


def save(client, page, name, **choices):
    return client.post(page.url, data={"name": name, "save": "yes"} | choices)


def add_set(client, name, content=ROCKS):
    return save(client, upload(client, content), name)
