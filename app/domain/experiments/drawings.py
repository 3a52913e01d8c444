"""Letters that a student draws on the 7×9 grid."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from app.domain.experiments.spec import Spec
from app.engine.letters import SMALL_HEIGHT, SMALL_WIDTH
from app.refusal import Refusal


def _fills_the_grid(drawing: str) -> str:
    marks = "".join(drawing.split())
    if len(marks) != SMALL_WIDTH * SMALL_HEIGHT or set(marks) - set("#."):
        raise Refusal("A drawing is 9 rows of 7 marks: # for ink and . for paper.")
    return marks


Drawing = Annotated[str, AfterValidator(_fills_the_grid)]


class DrawnLetter(BaseModel):
    model_config = Spec.model_config

    label: str = Field(min_length=1, max_length=12)
    pixels: Drawing
