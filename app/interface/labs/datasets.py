"""The control that chooses a lab's data set, and what it says of each bundled one."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.domain.datasets.stored import stored_names
from app.interface.labs.lab import Control
from app.interface.languages import N_
from app.interface.visit import Visit


@dataclass(frozen=True)
class Description:
    title: str
    about: str  # what the rows are, and whom they come from


_GATE = N_("The four rows of the truth table.")
_SHAPE = N_("200 points, generated for this course.")
_CURVE = N_("60 points on a curve, generated for this course.")

DESCRIPTIONS = {
    "iris": Description(
        N_("Iris flowers"), N_("150 flowers of 3 species, with 4 measurements. R. A. Fisher, 1936.")
    ),
    "weather": Description(
        N_("Weather, with numbers"),
        N_("14 days, with temperature and humidity as numbers. After J. R. Quinlan."),
    ),
    "weather-nominal": Description(
        N_("Weather, in categories"), N_("14 days, and whether to play. After J. R. Quinlan.")
    ),
    "contact-lenses": Description(
        N_("Contact lenses"), N_("24 patients and the lenses that suit them. J. Cendrowska, 1987.")
    ),
    "votes": Description(
        N_("Votes in Congress"),
        N_(
            "435 members, 16 votes, 2 parties. Congressional Quarterly Almanac, 1985; J. Schlimmer."
        ),
    ),
    "german-credit": Description(
        N_("German credit"),
        N_("1,000 loans, good or bad, with 20 attributes. H. Hofmann, Universität Hamburg."),
    ),
    "and": Description(N_("The AND gate"), _GATE),
    "or": Description(N_("The OR gate"), _GATE),
    "xor": Description(N_("The XOR gate"), _GATE),
    "linear": Description(N_("Two halves"), _SHAPE),
    "circle": Description(N_("Disc and ring"), _SHAPE),
    "moons": Description(N_("Two moons"), _SHAPE),
    "spiral": Description(N_("Two spirals"), _SHAPE),
    "quadrants": Description(N_("Four quadrants"), _SHAPE),
    "clusters": Description(N_("Three clusters"), _SHAPE),
    "triangle": Description(
        N_("A triangle of points"), N_("5,000 points with no class, generated for this course.")
    ),
    "noisy-line": Description(N_("A straight line with noise"), _CURVE),
    "sine": Description(N_("A sine wave"), _CURVE),
    "noisy-sine": Description(N_("A sine wave with noise"), _CURVE),
    "bump": Description(N_("A narrow bump"), _CURVE),
    "ripple": Description(N_("A fading ripple"), _CURVE),
}


@dataclass(frozen=True, kw_only=True)
class DatasetPicker(Control):
    widget = "dataset"

    bundled: Sequence[str]
    stored: bool = False  # also offer the site's sets and the person's own

    @property
    def descriptions(self) -> dict[str, Description]:
        return {name: DESCRIPTIONS[name] for name in self.bundled}

    def added(self, visit: Visit) -> dict[str, list[str]]:
        """The names of the stored sets on offer, under their headings."""
        if not self.stored:
            return {}
        with visit.read() as session:
            shared = stored_names(session)
            visible = stored_names(session, person_id=visit.me.id)
        own = [name for name in visible if name not in shared]
        return {N_("This site's data"): shared, N_("Your own data"): own}


def dataset_picker(*bundled: str, stored: bool = False) -> DatasetPicker:
    """For a spec's `dataset`. The chosen set's description stands in for a line of help."""
    return DatasetPicker(
        "dataset", N_("Data set"), N_("The examples to learn from."), bundled=bundled, stored=stored
    )
