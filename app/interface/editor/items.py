"""What is particular to the form of each kind of item: its pickers, and what it leaves out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from app.domain.content.blocks import Figure, Goal
from app.domain.content.course import Course
from app.domain.content.drafts import Copy
from app.domain.content.items import (
    METHODS,
    Lesson,
    MethodTable,
    Option,
    StepWording,
    Survey,
    SurveyGroup,
    SurveyItem,
    Working,
)
from app.domain.content.starters import blank, formula_step, model_of, name_of, new_key
from app.domain.content.structure import LESSON_KINDS, members, short_key
from app.domain.content.text import Language, Text
from app.domain.exercises.generators import GENERATORS
from app.interface.editor.experiments import LabForm, run_fields
from app.interface.editor.fields import Field, Group, Many, Name, Offer, Pick, Words
from app.interface.editor.shapes import Shaper
from app.interface.labs.catalogue import all_labs
from app.interface.languages import N_
from app.interface.templating import environment

LANGUAGE_OFFERS = [
    Offer(["es", "en"], "Español + English"),
    Offer(["es"], "Español"),
    Offer(["en"], "English"),
]
USES = {
    "practice": N_("In practice"),
    "before": N_("In the test before the course"),
    "after": N_("In the test after the course"),
}


@dataclass
class ItemShape:
    course: Course
    copy: Copy
    language: Language
    images: Mapping[str, str]  # names, by key
    datasets: list[str]

    @cached_property
    def shaper(self) -> Shaper:
        return Shaper(self.language, self.course.outline.languages)

    @property
    def lesson(self) -> Lesson | None:
        return self.course.lessons.get(self.copy.lesson or "")

    @cached_property
    def root(self) -> Group:
        kind, data = self.copy.address[0], self.copy.data
        skill, misconception = self._picker("skill"), self._picker("misconception")
        skills = Many(entry=skill, fresh=lambda: None, movable=False)
        self.shaper.special |= {
            "Skill.requires": skills,
            "Question.skills": skills,
            "StepWording.skills": skills,
            "Misconception.skill": skill,
            "Mistake.misconception": misconception,
            "Option.misconception": replace(misconception, nothing=self.shaper._("None")),
        }
        particular: dict[str, Callable[[dict[str, Any]], Sequence[str] | None]] = {
            "outline": self._outline,
            "lesson": self._lesson,
            "survey": self._survey,
            "question": self._question,
            "exercise": self._exercise,
            "figure": self._figure,
            "dialogue": self._dialogue,
            "lab": self._lab,
        }
        variety = data.get("type", kind)
        order = particular[variety](data) if variety in particular else None
        return self.shaper.group(model_of(kind, data), order or ())

    def _offers(self, kind: str, holder: Any, group: str = "") -> list[Offer]:
        return [
            Offer(
                short_key(address), name_of(kind, self.course.items[address])[self.language], group
            )
            for address in (members(holder) if holder else ())
            if address[0] == kind and address != self.copy.address
        ]

    def _picker(self, kind: str) -> Pick:
        """The item's own lesson comes first."""
        lessons = sorted(self.course.lessons.values(), key=lambda lesson: lesson is not self.lesson)
        offers = [
            o for each in lessons for o in self._offers(kind, each, each.title[self.language])
        ]
        return Pick(offers=offers)

    def _numbered(self, keys: Sequence[str], noun: str) -> list[Offer]:
        return [Offer(key, f"{noun} {number}") for number, key in enumerate(keys, 1)]

    def _outline(self, data: dict[str, Any]) -> Sequence[str]:
        names: Any = environment(self.language).get_template("names.html").module
        method = Pick(offers=[Offer(key, str(names.method(key))) for key in METHODS])
        self.shaper.special |= {f"MethodTable.{name}": method for name in MethodTable.model_fields}
        self.shaper.special |= {
            "Outline.languages": Pick(offers=LANGUAGE_OFFERS),
            "Outline.lessons": Many(entry=Name(offers=self._offers("lesson", self.course.outline))),
        }
        return "title", "summary", "languages", "lessons", "methods"

    def _lesson(self, data: dict[str, Any]) -> None:
        for kind in LESSON_KINDS:
            offers = self._offers(kind, self.course.items.get(self.copy.address))
            order = Many(entry=Name(offers=offers), folded=kind != "block")
            self.shaper.special[f"Lesson.{kind}s"] = order if data[f"{kind}s"] else None

    def _survey(self, data: dict[str, Any]) -> None:
        """An item's place decides the scale that it scores."""
        for model, name, entry in (
            (SurveyGroup, "items", SurveyItem),
            (Survey, "groups", SurveyGroup),
        ):
            group = replace(self.shaper.group(entry), folded=entry is SurveyGroup)
            self.shaper.special[f"{model.__name__}.{name}"] = Many(entry=group, movable=False)

    def _question(self, data: dict[str, Any]) -> Sequence[str]:
        _ = self.shaper._
        options = self._numbered([option["id"] for option in data["options"]], _("Option"))
        self.shaper.special |= {
            "Question.answer": Pick(offers=options),
            "Question.use": Pick(offers=[Offer(key, _(name)) for key, name in USES.items()]),
        }
        return "prompt", "options", "answer", "solution", "hints", "skills", "use"

    def _figure(self, data: dict[str, Any]) -> Sequence[str]:
        _, picture = self.shaper._, data["picture"]
        blocks = self.course.blocks(self.lesson) if self.lesson else []
        hosts = [Offer(b.id, b.title[self.language]) for b in blocks if not isinstance(b, Figure)]
        image = Pick(
            offers=[Offer(key, name) for key, name in self.images.items()],
            link=(f"/edit/{self.course.key}/images", _("Upload an image")),
        )
        props = picture and picture["props"] and self.shaper.free(picture["props"])
        self.shaper.special |= {
            "Figure.beside": Pick(offers=hosts),
            "Figure.image": None if picture else image,
            "Figure.picture": Group(fields={"props": props}, folded=True) if props else None,
            "Figure.runs": run_fields(self.shaper, data["runs"]) if data["runs"] else None,
        }
        return "title", "image", "beside", "body", "alt", "picture", "runs"

    def _dialogue(self, data: dict[str, Any]) -> None:
        _ = self.shaper._
        turns = self._numbered([turn["id"] for turn in data["turns"]], _("Turn"))
        self.shaper.special["Reply.next"] = Pick(offers=turns, nothing=_("The end of the dialogue"))

    def _lab(self, data: dict[str, Any]) -> None:
        labs = [Offer(key, self.shaper._(lab.title)) for key, lab in all_labs().items()]
        self.shaper.special["LabTask.lab"] = Pick(offers=labs, reshapes=True)
        if lab := all_labs().get(data["lab"]):
            self.shaper.special |= LabForm(self.shaper, lab, self.datasets).goal_fields(data)
        else:
            self.shaper.special |= dict.fromkeys(
                ("LabTask.preset", "Goal.conditions", "Goal.solution")
            )

    def _exercise(self, data: dict[str, Any]) -> Sequence[str]:
        """Only a formula exercise chooses its steps: any other has those of its generator."""
        shaper, generator = self.shaper, GENERATORS[data["generator"]]
        _, special = shaper._, shaper.special
        is_formula, is_bank = (
            data["generator"] in k for k in (["formula"], ["sorting", "sequence"])
        )
        option = shaper.group(Option, ["text"] if is_bank else ["text", "feedback"])
        options = Many(
            entry=option, fresh=(lambda: blank(Option)) if is_bank else None, movable=False
        )
        labels = Many(entry=Field(), movable=False)
        if is_formula:
            labels = replace(labels, help=_("In LaTeX. Left empty, it is the name of the result."))
        key = ("name", "formula", "decimals", "tolerance", "mistakes")
        special |= {
            "StepWording.options": lambda step: options if is_bank or step["options"] else None,
            "StepWording.labels": lambda step: labels if step["labels"] else None,
            "StepWording.working": shaper.group(Working, key) if is_formula else None,
        }
        order = ("prompt", "working", "labels", "options", "hints", "solution", "skills")
        steps = Many(entry=shaper.group(StepWording, order), movable=is_formula)
        words = Many(entry=Words(languages=shaper.languages), movable=False)
        if is_formula:
            steps = replace(
                steps, fresh=lambda: formula_step(self.lesson.skills if self.lesson else [])
            )
            settings: Field = shaper.group(generator, ("variables", "derived", "conditions"))
        elif is_bank:
            words = replace(words, fresh=lambda: blank(Text), new_key=lambda: new_key("statement"))
            settings = self._bank(data)
        else:
            settings = shaper.settings(generator, data["settings"])
        special |= {
            "Exercise.steps": steps,
            "Exercise.settings": settings if generator.model_fields else None,
            "Exercise.words": words if data["words"] or data["generator"] == "sorting" else None,
            "Exercise.alt": shaper.of(Text) if data["picture"] else None,
        }
        if is_bank:
            return "title", "statement", "words", "steps", "settings", "alt"
        return "title", "settings", "statement", "words", "steps", "alt"

    def _bank(self, data: dict[str, Any]) -> Group:
        _ = self.shaper._
        keys = [option["id"] for step in data["steps"] for option in step["options"]]
        option = Pick(offers=self._numbered(list(dict.fromkeys(keys)), _("Option")))
        phrases = self._numbered(list(data["words"]), _("Phrase"))
        self.shaper.special |= {
            "Sorting.bank": Group(
                fields={p.value: replace(option, label=p.label) for p in phrases}
            ),
            "Sequence.order": Many(entry=option, fresh=lambda: None),
        }
        return self.shaper.group(GENERATORS[data["generator"]])


def in_step(before: Mapping[str, Any], data: dict[str, Any]) -> dict[str, Any]:
    """The data, with the fields that follow from others brought up to date."""
    if data.get("type") == "lab" and data["lab"] != before["lab"] and data["lab"] in all_labs():
        lab = all_labs()[data["lab"]]
        usual = lab.spec(**lab.defaults).model_dump(mode="json")
        preset = {name: usual[name] for name in ("kind", *lab.defaults)}
        fresh = blank(Goal)
        goal = data["goal"] | {name: fresh[name] for name in ("conditions", "solution")}
        return data | {"preset": preset, "goal": goal}
    if data.get("generator") == "formula":
        named = {step["id"]: [step["working"]["name"]] for step in before["steps"]}
        steps = [  # a box that went by its result's name follows that name
            step | {"labels": [step["working"]["name"]]}
            if step["labels"] == named.get(step["id"])
            else step
            for step in data["steps"]
        ]
        return data | {"steps": steps}
    if data.get("generator") == "sorting" and data["words"].keys() != before["words"].keys():
        bank = {key: data["settings"]["bank"].get(key) for key in data["words"]}
        return data | {"settings": data["settings"] | {"bank": bank}}
    return data
