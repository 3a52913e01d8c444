"""Finding what is wrong with a course before a student does."""

import re
import time
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any

from app.domain.content.blocks import Dialogue, Figure, LabTask
from app.domain.content.course import Course
from app.domain.content.faults import Fault, texts_in
from app.domain.content.images import images_in
from app.domain.content.items import Address, Exercise, Lesson, Question, Skill
from app.domain.content.problem_check import as_typed, check_exercise, check_question, maths_faults
from app.domain.content.structure import references, skill_cycle
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.domain.experiments.spec import Datasets, Result, Spec
from app.domain.goals import meets
from app.domain.markup import links_in
from app.domain.runs.quota import checked_cost
from app.refusal import Refusal
from app.settings import RESOURCES

__all__ = ["BLOCK_TYPES", "Checker", "as_typed", "check_course", "check_references", "texts_in"]

# Between them, the four methods call for all of these.
BLOCK_TYPES = (
    *("overview", "principle", "case", "figure", "worked"),
    *("dialogue", "lab", "practice", "reflection", "summary"),
)
FEWEST_QUESTIONS = (
    8  # of four options: a run of five or six rules out guessing, after a slip or two
)
MAY_BE_EMPTY = ("summary", "feedback", "forms", "alt")


def check_course(course: Course, datasets: Datasets, seeds: int) -> list[str]:
    """A small course is spared the advice."""
    checker = Checker(course, datasets, seeds)
    return [
        f"{kind} {key}: {fault}"
        for kind, key in course.items
        for fault in checker.faults((kind, key))
        if fault.blocking or not course.outline.small
    ]


def check_references(course: Course, address: Address) -> Iterator[Fault]:
    """All that a change to some other item can break. It is quick."""
    item = course.items[address]
    for path, target in references(address, item):
        if target not in course.items or isinstance(course.items[target], Figure):
            yield Fault(path, Refusal("“%(key)s” is not in the course.", key=target[1]))
    if isinstance(item, Skill) and item.id in (cycle := skill_cycle(course.items)):
        names = " → ".join(course.skills[key].title[course.outline.languages[0]] for key in cycle)
        yield Fault("requires", Refusal("These skills require each other: %(all)s", all=names))


@dataclass(frozen=True)
class Checker:
    course: Course
    datasets: Datasets
    seeds: int  # variants to try of an exercise
    images: Container[str] | None = None  # None takes them on trust
    seconds: float = inf  # of CPU, for all the experiments of one item

    def faults(self, address: Address, *, run: bool = True) -> list[Fault]:
        """`run` says whether to try its experiments."""
        item = self.course.items[address]
        found = [*self._words(item), *check_references(self.course, address)]
        try:
            found += self._particular(item)
            if run and isinstance(item, Figure | LabTask):
                found += self._experiments(item)
        except Refusal as refusal:
            found.append(Fault("", refusal))
        except (LookupError, ValueError, ArithmeticError) as error:
            reason = Refusal(
                "No problem can be made with these settings: %(cause)s", cause=repr(error)
            )
            found.append(Fault("settings" if isinstance(item, Exercise) else "", reason))
        return list({str(fault): fault for fault in found}.values())

    def _words(self, item: Any) -> Iterator[Fault]:
        for path, text in texts_in(item):
            if not text:
                optional = path == "body" and item.type in ("practice", "figure")
                optional |= path.rpartition(".")[2] in MAY_BE_EMPTY and not isinstance(item, Figure)
                if not optional or path in ("body", "summary"):
                    yield Fault(path, Refusal("This text cannot be empty."), not optional)
                continue
            for code in self.course.outline.languages:
                if not (written := getattr(text, code)):
                    yield Fault(f"{path}.{code}", Refusal("Not translated yet."), blocking=False)
                elif not isinstance(item, Exercise):
                    yield from maths_faults(f"{path}.{code}", written)
                for address in links_in(written):
                    yield from self._link(f"{path}.{code}", address)
                for key in images_in(written):
                    yield from self._image(f"{path}.{code}", key)

    def _link(self, path: str, address: str) -> Iterator[Fault]:
        """Links to other sites are taken on trust, and so are those to the site's other pages."""
        if re.match("https?://|mailto:", address):
            return
        match re.split("[?#]", address)[0].split("/"):
            case ["", "learn", self.course.key, lesson, *block]:
                found = (
                    "block" if block else "lesson",
                    "/".join([lesson, *block]),
                ) in self.course.items
            case ["", "labs", lab]:
                found = (RESOURCES / "static" / "labs" / f"{lab}.js").is_file()
            case parts:
                found = len(parts) > 1 and not parts[0]
        if not found:
            yield Fault(path, Refusal("The link to %(address)s leads nowhere.", address=address))

    def _image(self, path: str, key: str) -> Iterator[Fault]:
        if self.images is not None and key not in self.images:
            yield Fault(path, Refusal("“%(key)s” is not among the course's images.", key=key))

    def _particular(self, item: Any) -> Iterator[Fault]:
        if isinstance(item, Lesson) and not self.course.outline.small:
            present = {block.type for block in self.course.blocks(item)}
            for name in (name for name in BLOCK_TYPES if name not in present):
                reason = Refusal("There is no block of the type “%(type)s”.", type=name)
                yield Fault("blocks", reason, blocking=False)
        elif isinstance(item, Skill) and not self.course.practice(item.id):
            yield Fault("", Refusal("Nothing practises this skill yet."), blocking=False)
        elif isinstance(item, Skill) and _too_little_practice(self.course, item):
            reason = Refusal(
                "This skill has too little practice to be mastered. Add an exercise, or have at "
                "least %(count)s questions.",
                count=FEWEST_QUESTIONS,
            )
            yield Fault("", reason, blocking=False)
        elif isinstance(item, Dialogue):
            yield from _check_dialogue(item)
        elif isinstance(item, Figure):
            if (item.picture is None) == (item.image is None):
                yield Fault("image", Refusal("A figure needs one image or one built-in picture."))
            yield from self._image("image", item.image) if item.image else ()
            yield from _check_picture(item.picture.name if item.picture else None)
        elif isinstance(item, Question):
            yield from check_question(item)
        elif isinstance(item, Exercise):
            yield from _check_picture(item.picture)
            yield from check_exercise(self.course, item, self.seeds)

    def _experiments(self, block: Figure | LabTask) -> Iterator[Fault]:
        deadline = time.thread_time() + self.seconds
        if isinstance(block, Figure):
            specs = {f"runs.{name}": spec for name, spec in block.runs.items()}
        else:
            specs = {"preset": block.preset, "goal.solution": block.preset | block.goal.solution}
        for path, data in specs.items():
            try:
                spec, result = run_by(data, self.datasets, deadline)
            except Refusal as refusal:
                field = refusal.fields.get("field")
                yield Fault(f"{path}.{field}" if field else path, refusal)
                return
            if isinstance(block, LabTask) and meets(block.goal, spec, result) == (path == "preset"):
                met = Refusal("The lab already meets the goal when it opens.")
                unmet = Refusal("These settings do not meet the goal.")
                yield Fault("goal.conditions", met) if path == "preset" else Fault(path, unmet)


def run_by(data: Mapping[str, Any], datasets: Datasets, deadline: float) -> tuple[Spec, Result]:
    """Refuses a run that has not ended when this thread's CPU clock reaches `deadline`."""
    spec = parse_spec(data)
    if deadline < inf:
        checked_cost(spec, datasets)
    result = run_experiment(spec, datasets, lambda done, total: time.thread_time() < deadline)
    if result.status == "stopped" and time.thread_time() >= deadline:
        raise Refusal("This takes too long for a lesson. Use fewer steps or a smaller model.")
    return spec, result


def _too_little_practice(course: Course, skill: Skill) -> bool:
    sources = course.practice(skill.id)
    return len(sources) < FEWEST_QUESTIONS and all(kind == "question" for kind, _ in sources)


def _check_dialogue(dialogue: Dialogue) -> Iterator[Fault]:
    leads = {turn.id: {reply.next for reply in turn.replies} for turn in dialogue.turns}
    targets = {key for keys in leads.values() for key in keys}
    ending: set[str | None] = {None}
    for _ in leads:
        ending |= {key for key, keys in leads.items() if keys & ending}
    for index, turn in enumerate(dialogue.turns):
        if index and turn.id not in targets:
            yield Fault(f"turns.{index}", Refusal("No reply leads to this turn."))
        if turn.id not in ending:
            yield Fault(f"turns.{index}", Refusal("From this turn the dialogue never ends."))
        for number, reply in enumerate(turn.replies):
            if reply.next and reply.next not in leads:
                reason = Refusal("This leads to a turn that does not exist.")
                yield Fault(f"turns.{index}.replies.{number}.next", reason)


def _check_picture(name: str | None) -> Iterator[Fault]:
    if name and not (RESOURCES / "static" / "pictures" / f"{name}.js").is_file():
        yield Fault("picture", Refusal("There is no picture called “%(name)s”.", name=name))
