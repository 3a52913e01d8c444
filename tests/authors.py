"""An author who fills in the editor's pages as a browser would, and the course that they make."""

from html.parser import HTMLParser

from app.accounts import classes
from app.db import utc_now
from app.domain.content.store import whole_course


class Boxes(HTMLParser):
    """What the editor's form would send, which boxes are marked, and each picker's options."""

    def __init__(self, html):
        super().__init__()
        self.values, self.invalid, self.options, self.stale = {}, [], {}, []
        self.name, self.reading = None, None
        self.feed(html[html.index('<div id="fields"') :].partition('<div class="actions')[0])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if given.get("aria-invalid"):
            self.invalid.append(given["name"])
        if "data-stale" in given and "hidden" not in given:
            self.stale.append(given["data-stale"])
        if tag == "input" and (given.get("type") != "checkbox" or "checked" in given):
            self.values[given["name"]] = given["value"]
        elif tag in ("select", "textarea"):
            self.name, self.reading = given["name"], tag
        elif tag == "option":
            self.reading, self.option = tag, given

    def handle_data(self, text):
        if self.reading == "textarea":
            self.values[self.name] = text.removeprefix("\n").replace("\n", "\r\n")
        elif self.reading == "option":
            value = self.options.setdefault(self.name, {})[text] = self.option.get("value", text)
            if "selected" in self.option or self.name not in self.values:
                self.values[self.name] = value

    def handle_endtag(self, tag):
        self.reading = None


class Editor:
    """One open tab."""

    def __init__(self, client, url):
        self.client, self.url = client, url.partition("?")[0]
        self.show(client.get(url))

    def show(self, reply):
        assert reply.status_code in (200, 400), reply.text
        self.page, self.boxes = reply.text, Boxes(reply.text)
        return self

    def fill(self, boxes):
        """A picker takes the words of an option."""
        for name, text in boxes.items():
            assert name in self.boxes.values, name
            options = self.boxes.options.get(name)
            self.boxes.values[name] = options[text] if options else text
        return self

    def press(self, action):
        return self.show(
            self.client.post(f"{self.url}/draft", data=self.boxes.values | {"do": action})
        )

    def add(self, path):
        return self.press(f"add - {path}")

    def pause(self):
        """Returns the previews."""
        return self.client.post(f"{self.url}/draft", data=self.boxes.values).text

    def try_to_publish(self, **ticks):
        return self.show(self.client.post(self.url, data=self.boxes.values | ticks))

    def publish(self, **ticks):
        self.try_to_publish(**ticks)
        assert "Published." in self.page, self.page.partition('role="alert"')[2][:900]
        return self


class Author:
    """Of a new course, in English."""

    def __init__(self, campus, name="Ohm"):
        self.campus, self.client = campus, campus.admin
        self.url = self.client.post("/edit", data={"name": name}).url.path
        self.key = self.url.rpartition("/")[2]

    @property
    def course(self):
        with self.campus.database.read() as session:
            return whole_course(session, self.key)

    def start(self, kind, name, variety="", lesson="law"):
        form = {"kind": kind, "name": name, "variety": variety, "lesson": lesson}
        return Editor(self.client, self.client.post(self.url, data=form).url.path)

    def open(self, path):
        return Editor(self.client, f"{self.url}/{path}")

    def lesson(self):
        self.start("lesson", "Law").publish()
        self.start("block", "Practice", "practice").publish()
        self.start("skill", "Current").publish()
        told = {"feedback.en": "FEEDBACK", "remedy.en": "REMEDY"}
        self.start("misconception", "Multiplies").fill(told).publish()
        return self

    def exercise(self, formula="V / R"):
        """Filled in, and not yet published."""
        editor = self.start("exercise", "Find it", "formula").add("settings.variables")
        for index, row in enumerate([("V", "10", "900"), ("R", "3", "90")]):
            names = (f"settings.variables.{index}.{name}" for name in ("name", "least", "most"))
            editor.fill(dict(zip(names, row, strict=True)))
        words = {"statement.en": "V=[[V]] R=[[R]]", "steps.0.prompt.en": "Find the current."}
        key = {"steps.0.working.name": "I", "steps.0.working.formula": formula}
        return editor.fill(words | key | {"steps.0.solution.en": "It is $[[I]]$."})

    def question(self, name="Unit", right="Option 1", use="In practice"):
        words = {"options.0.text.en": "Volt", "options.1.text.en": "Ampere", "solution.en": "So."}
        return self.start("question", name).fill(words | {"answer": right, "use": use})

    def new_class(self):
        instructor, course_id = self.campus.instructor.person, self.course.id
        with self.campus.database.write() as session:
            return classes.create_class(
                session, name="Circuits", course_id=course_id, instructor=instructor, now=utc_now()
            )
