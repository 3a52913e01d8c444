"""A bank's question as an item of the course, if the course can grade it as the bank would."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from pydantic import ValidationError

from app.domain.banks.entries import Answer, Posed, Source, check_answers
from app.domain.banks.markdown import as_markdown
from app.domain.content.items import Exercise, Option, Question, StepWording, Working
from app.domain.content.text import Language, Text
from app.domain.exercises.generators.formula import LARGEST
from app.refusal import Refusal

SMALLEST = Decimal("1e-6")
# A tolerance is a share of the answer. Around 0, only asking for decimals gives one.
_DECIMALS = {Decimal(10) ** -count: count for count in range(1, 7)}

# These become part of the item, in the bank's language and not the reader's.
_TRUTHS = Text(es="Verdadero", en="True"), Text(es="Falso", en="False")
_ASK_NUMBER = Text(es="Escribe el resultado.", en="Write the result.")
_ASK_PAIRS = Text(es="Elige la pareja de cada uno.", en="Choose the match for each one.")


@dataclass
class Converter:
    """Of one question. `notes` gathers what the item does without."""

    posed: Posed
    name: str
    skill: str
    language: Language
    notes: list[Refusal] = field(default_factory=list)

    def item(self, key: str) -> Question | Exercise:
        check_answers(len(self.posed.answers) + len(self.posed.pairs) + len(self.posed.hints))
        try:
            if self.posed.kind == "matching":
                return self._matching(key)
            return self._number(key) if self.posed.kind == "number" else self._choice(key)
        except ValidationError as error:
            raise Refusal("This text is too long.") from error

    def _text(self, *parts: Source | str) -> Text:
        """A string is Markdown already."""
        written = (part if isinstance(part, str) else as_markdown(part) for part in parts)
        return Text(**{self.language: "\n\n".join(filter(None, written))})

    def _needed(self, source: Source) -> Text:
        if not (text := self._text(source)):
            raise Refusal("The question or one of its answers has no text.")
        return text

    def _help(self, *solution: Source | str) -> dict[str, Any]:
        hints = list(filter(None, map(self._text, self.posed.hints)))
        return {"hints": hints, "solution": self._text(*solution, *self.posed.feedback)}

    def _right(self) -> Answer:
        credited = [answer for answer in self.posed.answers if answer.credit > 0]
        if any(answer.credit != 100 for answer in credited):
            raise Refusal("It gives partial credit, and here an answer is either right or wrong.")
        if len(credited) != 1:
            raise Refusal("It has %(count)s right answers, and needs one.", count=len(credited))
        if any(answer.credit < 0 for answer in self.posed.answers):
            self.notes.append(Refusal("Its penalties are left out: a wrong answer is just wrong."))
        return credited[0]

    def _choice(self, key: str) -> Question:
        right, options, answer_id, said = self._right(), [], "", ""
        if len(self.posed.answers) < 2:
            raise Refusal("It needs at least two options or pairs.")
        for place, answer in enumerate(self.posed.answers):
            is_truth = self.posed.kind == "true-false"
            text = (
                self._text(_TRUTHS[place][self.language]) if is_truth else self._needed(answer.text)
            )
            feedback = (
                Text() if answer is right else self._text(answer.feedback, self.posed.if_wrong)
            )
            options.append(Option(id=f"option-{place + 1}", text=text, feedback=feedback))
            if answer is right:
                answer_id, said = options[-1].id, text[self.language]
        return Question(
            id=key,
            skills=[self.skill],
            prompt=self._needed(self.posed.prompt),
            options=options,
            answer=answer_id,
            **self._help(said, right.feedback),
        )

    def _number(self, key: str) -> Exercise:
        """A formula exercise whose one variable never varies."""
        right = self._right()
        assert right.bounds
        least, most = sorted(right.bounds)
        value, margin = (least + most) / 2, (most - least) / 2
        if value and not SMALLEST <= abs(value) <= LARGEST:
            raise Refusal("Its answer must be 0, or between 1e-6 and 1e9 in size.")
        decimals = None if value else _DECIMALS.get(margin)
        if margin and margin >= abs(value) and not decimals:
            raise Refusal("Its tolerance reaches zero, and here it is a share of the answer.")
        written = f"{value.normalize():f}"
        tolerance = float(100 * margin / abs(value)) if value else 0
        step = StepWording(
            id="answer",
            skills=[self.skill],
            prompt=self._text(_ASK_NUMBER[self.language]),
            labels=["x"],
            working=Working(name="x", formula=written, decimals=decimals, tolerance=tolerance),
            **self._help(f"${written}$", right.feedback),
        )
        variable = {"name": "n", "least": 1.0, "most": 1.0, "step": 1.0}
        settings = {"variables": [variable], "derived": [], "conditions": []}
        return self._exercise(key, step, generator="formula", settings=settings)

    def _matching(self, key: str) -> Exercise:
        """A sorting exercise that always asks every row."""
        options: dict[Text, str] = {}
        words, bank, solved = {}, {}, []
        for place, (left, right) in enumerate(self.posed.pairs, 1):
            text = self._needed(right)
            option = options.setdefault(text, f"option-{len(options) + 1}")
            if row := self._text(left):
                words[f"row-{place}"], bank[f"row-{place}"] = row, option
                solved.append(f"{row[self.language]} → {text[self.language]}")
        if min(len(bank), len(options)) < 2:
            raise Refusal("It needs at least two options or pairs.")
        step = StepWording(
            id="sort",
            skills=[self.skill],
            prompt=self._text(_ASK_PAIRS[self.language]),
            entry="match",
            options=[Option(id=option, text=text) for text, option in self._alphabetical(options)],
            **self._help(*solved),
        )
        settings = {"bank": bank, "rows": len(bank)}
        return self._exercise(key, step, generator="sorting", settings=settings, words=words)

    def _alphabetical(self, options: dict[Text, str]) -> list[tuple[Text, str]]:
        return sorted(options.items(), key=lambda option: option[0][self.language].casefold())

    def _exercise(self, key: str, step: StepWording, **fields: Any) -> Exercise:
        wrong = (answer.feedback for answer in self.posed.answers if answer.credit <= 0)
        if self._text(*wrong, self.posed.if_wrong):
            self.notes.append(Refusal("Its feedback for wrong answers is left out."))
        title, statement = self._text(Source(self.name, "plain")), self._needed(self.posed.prompt)
        return Exercise(id=key, title=title, statement=statement, steps=[step], **fields)
