"""A tiny course whose answers a test can work out for itself."""

import numpy as np

from app.domain.content.course import Course
from app.domain.content.items import KINDS
from app.domain.exercises.variant import Generator, Solved, Variant


class SumThenDouble(Generator):
    def draw(self, rng: np.random.Generator) -> Variant:
        a, b = (float(x) + 0.25 for x in rng.integers(2, 900, 2))
        steps = {
            "sum": Solved(answer=[a + b], wrong={"subtracts": [a - b]}),
            "scale": Solved(answer=[(a + b) * 1.5]),
        }
        return Variant(values={"a": a, "b": b}, steps=steps)


class Third(Generator):
    def draw(self, rng: np.random.Generator) -> Variant:
        a = 3.0 * int(rng.integers(2, 9000)) + 1
        return Variant(values={"a": a}, steps={"third": Solved(answer=[a / 3], decimals=3)})


GENERATORS = {"test_sum": SumThenDouble, "test_third": Third}


def words(text):
    return {"es": text, "en": text}


def step(key, skills):
    hints = [words(f"NUDGE-{key}"), words(f"PRINCIPLE-{key}")]
    texts = {"prompt": words(f"PROMPT-{key}"), "solution": words(f"WORKED-{key}")}
    return {"id": key, "skills": skills, "labels": ["x"], "hints": hints} | texts


def question(key, skill, use="practice"):
    options = [
        {"id": name, "text": words(name), "feedback": words(f"NOT-{name}")} for name in "abcd"
    ]
    fields = {"prompt": words(key), "options": options, "answer": "a", "solution": words("Because")}
    return {"id": key, "skills": [skill], "use": use} | fields


def tiny_course():
    """`sums` has two skills that one step practises together; `thirds` builds on it."""
    blocks = {"idea": "principle", "practice": "practice", "summary": "summary"}
    lessons = {
        "sums": {"skills": ["add", "carry"], "exercises": ["sum"], "misconceptions": ["subtracts"]},
        "thirds": {"skills": ["divide"], "exercises": ["third"], "questions": ["pre", "post"]},
        "facts": {"skills": ["recall"], "questions": [f"q{n}" for n in range(6)]},
    }
    named = {"title": words("Title"), "summary": words("Summary")}
    data = {("outline", "outline"): named | {"id": "tiny", "lessons": list(lessons)}}
    for number, (key, parts) in enumerate(lessons.items(), start=1):
        usual = {"id": key, "number": number, "minutes": 5, "goals": [], "blocks": list(blocks)}
        data["lesson", key] = named | usual | parts
        for block, kind in blocks.items():
            texts = {"title": words(block), "body": words("Body")}
            data["block", f"{key}/{block}"] = {"id": block, "type": kind} | texts
    for key, requires in {"add": [], "carry": [], "divide": ["add"], "recall": []}.items():
        data["skill", key] = {"id": key, "title": words(key), "requires": requires}
    told = {name: words(name.upper()) for name in ("title", "feedback", "remedy")}
    data["misconception", "subtracts"] = {"id": "subtracts", "skill": "add"} | told
    data["exercise", "sum"] = {
        "id": "sum",
        "generator": "test_sum",
        "title": words("Sum"),
        "statement": words("A=[[a]] B=[[b]]"),
        "steps": [step("sum", ["add", "carry"]), step("scale", ["add"])],
    }
    data["exercise", "third"] = {
        "id": "third",
        "generator": "test_third",
        "title": words("Third"),
        "statement": words("A=[[a]]"),
        "steps": [step("third", ["divide"])],
    }
    data |= {("question", f"q{n}"): question(f"q{n}", "recall") for n in range(6)}
    data["question", "pre"] = question("pre", "divide", "before")
    data["question", "post"] = question("post", "divide", "after")
    return Course({address: KINDS[address[0]].validate_python(d) for address, d in data.items()})
