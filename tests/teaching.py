"""An instructor at their class's pages, and a student at a test."""

import re
from datetime import timedelta


def wall(instant):
    return f"{instant:%Y-%m-%dT%H:%M}"


class Teacher:
    def __init__(self, client, class_, clock):
        self.client, self.clock, self.address = client, clock, f"/classes/{class_.id}"

    def get(self, path):
        return self.client.get(self.address + path)

    def post(self, path, **form):
        return self.client.post(self.address + path, data=form)

    def assign(self, kind, days=1, **form):
        usual = {"due_at": wall(self.clock.now + timedelta(days=days))}
        page = self.post(f"/assignments/new/{kind}", **usual | form)
        assert page.status_code == 200, page.text
        return int(page.url.path.split("/")[-1])

    def extend(self, key, pupils, **form):
        ids = [pupil.client.person.id for pupil in pupils]
        assert self.post(f"/assignments/{key}/extensions", student=ids, **form).status_code == 200


def answer_all(pupil, page, answer=lambda pupil: pupil.right):
    """Returns each step with what was typed for it."""
    pupil.page, given = page.text, []
    while pupil.step:
        problem = re.search(r'name="problem" value="(\d+)"', pupil.page)[1]
        given.append((pupil.step, answer(pupil)))
        form = {"problem": problem, "step": pupil.step, "answer": given[-1][1]}
        pupil.page = pupil.client.post(page.url.path, data=form).text
    return given
