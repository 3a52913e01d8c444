"""Sending a roster as its instructor would."""

HEAD = "First name,Last name,Email,ID number,Groups"


def send_roster(client, class_, *rows, head=HEAD):
    files = {"file": ("list.csv", "\n".join([head, *rows]).encode())}
    return client.post(f"/classes/{class_.id}/roster", files=files)


def import_roster(client, class_, *rows, head=HEAD):
    preview = send_roster(client, class_, *rows, head=head)
    return client.post(preview.url.path, data={"import": "yes"})
