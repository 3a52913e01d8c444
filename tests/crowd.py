"""Students who use a real server over HTTP, and remember each answer that it acknowledged."""

import http.client
import json
import random
import re
import time
import zlib
from collections import Counter
from urllib.parse import urlencode, urlsplit

from sqlalchemy import select

from app.accounts.secrets import digest
from app.domain.content.check import as_typed
from app.domain.exercises.variant import Variant
from app.interface.visit import TOKEN_COOKIE
from app.student.models import Event, PosedProblem

MIX = {"practise": 60, "read": 25, "go_on": 5, "home": 5, "lab": 5}
HINTS, WRONG = 0.12, 0.25  # shares of what is sent to an open step
LABS = ("perceptron", "multilayer", "hopfield", "selection", "c45")
OPEN_STEP = re.compile(r'hx-post="(/practice/[\w-]+/(\d+))".*?name="step" value="([\w-]+)"', re.S)


class Browser:
    """One kept-alive connection to a server on loopback."""

    def __init__(self, url, token):
        self.connection = http.client.HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=30)
        self.headers = {
            "Cookie": f"{TOKEN_COOKIE}={token}",
            "X-CSRF-Token": digest(f"csrf:{token}"),
            "Accept-Encoding": "gzip",
            "Accept-Language": "es",
        }

    def send(self, path, form=None, body=None):
        """The page's text. Raises `OSError` for any failure."""
        headers = dict(self.headers)
        if form is not None:
            body = urlencode(form, doseq=True)
            headers |= {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        elif body is not None:
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        try:
            self.connection.request("GET" if body is None else "POST", path, body, headers)
            reply = self.connection.getresponse()
            content = reply.read()
        except (OSError, http.client.HTTPException) as error:
            self.connection.close()
            raise OSError(f"{path}: {error!r}") from error
        if reply.status >= 300:
            raise OSError(f"{path}: {reply.status}")
        zipped = reply.getheader("Content-Encoding") == "gzip"
        return (zlib.decompress(content, 31) if zipped else content).decode()


class Student:
    def __init__(self, url, token, database, course, seed):
        self.browser, self.database, self.course = Browser(url, token), database, course
        self.random = random.Random(seed)
        self.lesson = self.random.choice(list(course.lessons.values()))
        self.base = f"/learn/{course.key}"
        self.panel, self.keys = "", {}
        self.unsent = None  # as a page does, a student sends a failed answer again
        self.acknowledged = []

    def act(self, action=None):
        """Returns what was done, and how many seconds the server took."""
        action = action or self.random.choices(list(MIX), list(MIX.values()))[0]
        name, *request = getattr(self, action)()
        started = time.perf_counter()
        page = self.browser.send(*request)
        seconds = time.perf_counter() - started
        if action == "practise":
            if name == "answer" and "no contó como intento" not in page:
                form = request[1]
                self.acknowledged.append(
                    (int(request[0].split("/")[-1]), form["step"], *form["answer"])
                )
            self.panel, self.unsent = page, None
        return name, seconds

    def _screen(self):
        blocks = self.course.blocks(self.lesson)
        block = self.random.choice([b for b in blocks if b.type not in ("overview", "figure")])
        return f"{self.base}/{self.lesson.id}/{block.id}"

    def home(self):
        return "home", self.base

    def read(self):
        return "read", self._screen()

    def go_on(self):
        return "go on", self._screen(), {}

    def lab(self):
        spec = {"seed": self.random.randrange(10**6)}
        return "lab", f"/labs/{self.random.choice(LABS)}/runs", None, {"spec": spec}

    def practise(self):
        self.unsent = self.unsent or self._practice_request()
        return self.unsent

    def _practice_request(self):
        if not (found := OPEN_STEP.search(self.panel)):
            return "problem", f"/practice/{self.course.key}?lesson={self.lesson.id}", {}
        url, problem, step = found.groups()
        if self.random.random() < HINTS:
            seen = re.search(r'name="hints_seen" value="(\d+)"', self.panel)[1]
            return "hint", url, {"step": step, "hints_seen": seen}
        if problem not in self.keys:  # the page never has them
            with self.database.read() as session:
                variant = session.scalar(select(PosedProblem.variant).filter_by(id=int(problem)))
            self.keys = {problem: Variant.model_validate(variant).steps}
        key = self.keys[problem][step]
        answer = key.answer
        if key.wrong and self.random.random() < WRONG:
            answer = key.wrong.popitem()[1]
        return "answer", url, {"step": step, "answer": as_typed(answer, key)}


def lost_and_doubled(database, students, since):
    """Of the acknowledged answers: how many the database lacks, and how many it has twice."""
    query = select(Event.problem_id, Event.part, Event.data)
    with database.read() as session:
        rows = session.execute(query.where(Event.kind == "answer", Event.at >= since))
        stored = Counter((problem, step, *data["typed"]) for problem, step, data in rows)
    counts = [stored[answer] for student in students for answer in student.acknowledged]
    return counts.count(0), sum(count > 1 for count in counts)
