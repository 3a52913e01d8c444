"""The typed blocks that a lesson is written in. A teaching method orders them."""

from typing import Annotated, Any, Literal

from pydantic import Field

from app.domain.content.text import Key, Part, Text


class _Block(Part):
    id: Key
    title: Text
    body: Text


class Prose(_Block):
    """For a reflection, the body is the question that the student answers in writing."""

    type: Literal["overview", "principle", "case", "worked", "practice", "reflection", "summary"]


class Picture(Part):
    name: Key  # a module in static/pictures
    props: dict[str, Any] = Field(default_factory=dict)


class Figure(_Block):
    """The body is the caption. It is shown with its prose, before or after it by the style."""

    type: Literal["figure"]
    beside: Key
    alt: Text
    picture: Picture | None = None
    image: Key | None = None  # an uploaded one, instead of a picture
    runs: dict[str, dict[str, Any]] = Field(default_factory=dict)  # specs; it gets their results


class Reply(Part):
    text: Text
    response: Text
    next: Key | None = None  # None ends the dialogue


class Turn(Part):
    id: Key
    ask: Text
    replies: list[Reply] = Field(min_length=2)


class Dialogue(_Block):
    """The body sets the scene, and the first turn opens."""

    type: Literal["dialogue"]
    turns: list[Turn] = Field(min_length=1)

    def turn(self, key: str | None) -> Turn | None:
        return next((turn for turn in self.turns if turn.id == key), None)


class Guess(Part):
    text: Text
    response: Text  # shown once the student has run the lab


class Prediction(Part):
    ask: Text
    options: list[Guess] = Field(min_length=2)


class Condition(Part):
    """About `spec.FIELD`, `summary.FIELD` or `status` of a run."""

    value: str
    equals: Any = None
    at_least: float | None = None
    at_most: float | None = None


class Goal(Part):
    text: Text
    hint: Text
    conditions: list[Condition] = Field(min_length=1)
    solution: dict[str, Any]  # changes to the preset that meet it; never sent to a student


class LabTask(_Block):
    """Predict, run, reach a goal, explain."""

    type: Literal["lab"]
    lab: Key
    preset: dict[str, Any]  # a spec
    predict: Prediction
    goal: Goal
    explain: Text
    explanation: Text  # shown after the student has written theirs


Block = Annotated[Prose | Figure | Dialogue | LabTask, Field(discriminator="type")]
