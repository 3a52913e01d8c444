"""The items that a course is made of. Each is revised on its own."""

from typing import Any, Literal

from pydantic import Field, TypeAdapter

from app.domain.content.blocks import Block
from app.domain.content.text import LANGUAGES, Key, Language, Part, Text

Method = Literal["lecture", "socratic", "worked", "discovery"]
METHODS: tuple[Method, ...] = ("lecture", "socratic", "worked", "discovery")


class MethodTable(Part):
    """The method first offered to each pairing of styles."""

    reflective_sensing: Method = "lecture"
    reflective_intuitive: Method = "socratic"
    active_sensing: Method = "worked"
    active_intuitive: Method = "discovery"


class Outline(Part):
    id: Key
    title: Text
    summary: Text
    lessons: list[Key]
    methods: MethodTable = MethodTable()
    languages: list[Language] = Field(default=list(LANGUAGES), min_length=1)
    small: bool = False  # its lessons need not have every type of block, nor every translation


class Lesson(Part):
    id: Key
    number: int | None = Field(default=None, ge=0, le=999)  # None for a refresher
    title: Text
    summary: Text
    minutes: int = Field(ge=1, le=9999)
    hidden: bool = False  # from students, while it is being written
    goals: list[Text]
    blocks: list[Key]
    skills: list[Key]
    misconceptions: list[Key] = Field(default_factory=list)
    exercises: list[Key] = Field(default_factory=list)
    questions: list[Key] = Field(default_factory=list)
    terms: list[Key] = Field(default_factory=list)


class Term(Part):
    """A glossary entry. Its first use in each block's text links to it."""

    id: Key
    term: Text
    forms: Text = Text()  # plurals and synonyms, separated by commas
    definition: Text


class Skill(Part):
    id: Key
    title: Text
    requires: list[Key] = Field(default_factory=list)


class Misconception(Part):
    id: Key
    skill: Key
    title: Text  # for instructors
    feedback: Text  # for the student who has just made it; does not give the answer
    remedy: Text  # a short explanation for one who keeps making it


class Option(Part):
    id: Key
    text: Text
    feedback: Text = Text()
    misconception: Key | None = None


class Mistake(Part):
    formula: str
    misconception: Key


class Working(Part):
    """How a step of a formula exercise is solved."""

    name: str  # of its result, for later formulas and for `[[name]]`
    formula: str
    decimals: int | None = Field(default=2, ge=1, le=6)  # None asks for the exact value
    tolerance: float = Field(default=0, ge=0, lt=100)  # per cent of the answer
    mistakes: list[Mistake] = Field(default_factory=list, max_length=8)


class StepWording(Part):
    id: Key
    skills: list[Key] = Field(min_length=1)
    prompt: Text
    labels: list[str] = Field(default_factory=list)  # LaTeX, one for each box
    options: list[Option] = Field(default_factory=list)  # instead of boxes
    # Left out, a step takes numbers in its boxes, or one of its options.
    entry: Literal["bits", "order", "match"] | None = None
    hints: list[Text] = Field(default_factory=list)  # a nudge, then the principle
    solution: Text  # the last rung: this step worked with the student's numbers
    working: Working | None = None  # with the `formula` generator


class Exercise(Part):
    """The wording of a generator's problems. Each `[[name]]` takes one of the variant's values."""

    id: Key
    generator: str
    settings: dict[str, Any] = Field(default_factory=dict)
    title: Text
    statement: Text
    words: dict[str, Text] = Field(default_factory=dict)  # for values that are not numbers
    steps: list[StepWording] = Field(min_length=1)
    picture: Key | None = None  # drawn from the variant's `picture`
    alt: Text = Text()


class Question(Part):
    """A fixed concept question. Its options are shuffled when it is shown."""

    id: Key
    skills: list[Key] = Field(min_length=1)
    prompt: Text
    options: list[Option] = Field(min_length=2)
    answer: Key
    # The questions of the tests before and after the course never appear in practice.
    use: Literal["practice", "before", "after"] = "practice"
    hints: list[Text] = Field(default_factory=list)
    solution: Text


class SurveyItem(Part):
    """Option `a` is the first pole: active, sensing, visual or sequential."""

    stem: Text
    a: Text
    b: Text


class SurveyGroup(Part):
    title: Text
    items: list[SurveyItem] = Field(min_length=4, max_length=4)  # one for each dimension


class Survey(Part):
    id: Key
    groups: list[SurveyGroup] = Field(min_length=11, max_length=11)


KINDS: dict[str, TypeAdapter[Any]] = {
    "outline": TypeAdapter(Outline),
    "survey": TypeAdapter(Survey),
    "lesson": TypeAdapter(Lesson),
    "block": TypeAdapter(Block),
    "skill": TypeAdapter(Skill),
    "misconception": TypeAdapter(Misconception),
    "exercise": TypeAdapter(Exercise),
    "question": TypeAdapter(Question),
    "term": TypeAdapter(Term),
}

# An item's kind and its key. A block's key is `lesson/block`, since each lesson names its own.
Address = tuple[str, str]


def block_address(lesson: str, block: str) -> Address:
    return "block", f"{lesson}/{block}"
