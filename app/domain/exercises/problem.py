"""A problem is one revision's wording with one variant's numbers."""

import hashlib
import math
import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from app.domain.content.items import Exercise, Option, Question, StepWording
from app.domain.content.text import Language, Text
from app.domain.exercises.generators import GENERATORS
from app.domain.exercises.grading import Entry, Grade, grade, same, tolerance
from app.domain.exercises.variant import SHOWN_DECIMALS, Answer, Generator, Solved, Variant

# [[x]] is the value; [[(x)]] puts it in brackets when it is negative.
PLACEHOLDER = re.compile(r"\[\[(\()?([A-Za-z_]\w*)\)?\]\]")


@dataclass(frozen=True)
class Step:
    wording: StepWording
    key: Solved

    @property
    def id(self) -> str:
        return self.wording.id

    @property
    def entry(self) -> Entry:
        return self.wording.entry or ("choice" if self.wording.options else "numbers")

    @property
    def options(self) -> list[Option]:
        """As this variant offers them."""
        known = {option.id: option for option in self.wording.options}
        return [known[key] for key in self.key.offered or known]

    @property
    def guess(self) -> float:
        """Roughly, the chance that a blind answer is any one value, such as the right one."""
        answer, options = self.key.answer, len(self.options)
        if not isinstance(answer, str):
            chances = (0.4 if x in (-1, 0, 1) else 0.1 if x == round(x) else 0.02 for x in answer)
            return math.prod(chances)
        if self.entry == "bits":
            return 0.5 ** len(answer.replace(" ", ""))
        return 1 / (
            math.factorial(options) if self.entry == "order" else options ** len(answer.split())
        )

    def grade(self, typed: list[str]) -> Grade:
        return grade(self.key, typed, self.entry, [option.id for option in self.options])

    def option(self, answer: Answer) -> Option | None:
        return next((option for option in self.wording.options if option.id == answer), None)


@dataclass(frozen=True)
class Problem:
    source: Exercise | Question
    variant: Variant

    @property
    def exercise(self) -> Exercise | None:
        return self.source if isinstance(self.source, Exercise) else None

    @cached_property
    def steps(self) -> list[Step]:
        source, keys = self.source, self.variant.steps
        if isinstance(source, Exercise):
            return [Step(step, keys[step.id]) for step in source.steps if step.id in keys]
        wording = StepWording(
            id="answer",
            skills=source.skills,
            prompt=source.prompt,
            options=source.options,
            hints=source.hints,
            solution=source.solution,
        )
        return [Step(wording, keys["answer"])]

    @property
    def fingerprint(self) -> str:
        """The same for two problems if knowing one's answers gives the other's."""
        keys = [(sorted(key.rows), sorted(key.offered)) for key in self.variant.steps.values()]
        facts = (self.source.id, self.variant.values, self.variant.picture, keys)
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]

    def fill(self, text: Text, language: Language) -> str:
        """The text as Markdown, with this problem's numbers in it."""

        def value(match: re.Match[str]) -> str:
            found = self.variant.values.get(match[2], match[0])
            if isinstance(found, str):
                words = self.exercise.words if self.exercise else {}
                return words[found][language] if found in words else found
            written = as_latex(found, language)
            return f"({written})" if match[1] and written.startswith("-") else written

        return PLACEHOLDER.sub(value, text[language]) if self.exercise else text[language]


def as_latex(value: float | list[float], language: Language, decimals: int = SHOWN_DECIMALS) -> str:
    if isinstance(value, list):
        separator = r";\ " if language == "es" else r",\ "  # Spanish needs its comma for decimals
        return f"({separator.join(as_latex(v, language, decimals) for v in value)})"
    return np.format_float_positional(round(value, decimals) + 0.0, trim="-")


def generator_for(exercise: Exercise) -> Generator:
    settings = exercise.settings
    if exercise.generator == "formula":
        settings = settings | {"steps": {step.id: step.working for step in exercise.steps}}
    return GENERATORS[exercise.generator].model_validate(settings)


def pose(source: Exercise | Question, rng: np.random.Generator) -> Problem:
    if isinstance(source, Question):
        return Problem(source, _shuffled(source, rng))
    generator = generator_for(source)
    # Look for a variant on which every wrong procedure shows; failing that, the most telling one.
    drawn = []
    for _ in range(generator.draws):
        variant = generator.draw(rng)
        hidden = sum(drop_ambiguous(key) for key in variant.steps.values())
        drawn.append((hidden, variant))
        if not hidden:
            break
    return Problem(source, min(drawn, key=lambda pair: pair[0])[1])


def _shuffled(question: Question, rng: np.random.Generator) -> Variant:
    options = question.options
    return offering(question, [options[index].id for index in rng.permutation(len(options))])


def offering(question: Question, offered: list[str]) -> Variant:
    wrong: dict[str, Answer] = {o.misconception: o.id for o in question.options if o.misconception}
    return Variant(steps={"answer": Solved(answer=question.answer, wrong=wrong, offered=offered)})


def drop_ambiguous(key: Solved) -> int:
    """Forget the wrong values that are too near the right one or each other, and count them."""
    every = [key.answer, *key.also, *key.wrong.values()]
    before = len(key.wrong)
    key.wrong = {
        name: wrong
        for name, wrong in key.wrong.items()
        if sum(same(wrong, other, 2 * tolerance(key)) for other in every) == 1
    }
    return before - len(key.wrong)
