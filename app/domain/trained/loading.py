"""From an exported file to a model that can be trusted."""

import codecs
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from app.domain.trained.model import Model
from app.domain.trained.plain import (
    GeneticModel,
    HebbModel,
    HopfieldModel,
    PerceptronModel,
    PredictorModel,
)
from app.domain.trained.tabular import LvqModel, NetworkModel, SomModel, TreeModel
from app.refusal import Refusal
from app.tables import Limits

MODEL_LIMITS = Limits(megabytes=16)
# Parsing takes far more memory than the file does, so its parts are counted first.
MOST_VALUES, MOST_CONTAINERS = 1_000_000, 200_000

_ANY_MODEL: TypeAdapter[Model] = TypeAdapter(
    Annotated[
        NetworkModel
        | SomModel
        | LvqModel
        | TreeModel
        | PerceptronModel
        | HopfieldModel
        | HebbModel
        | PredictorModel
        | GeneticModel,
        Field(discriminator="kind"),
    ]
)


def load_model(content: bytes) -> Model:
    MODEL_LIMITS.check_size(len(content))
    containers = content.count(b"[") + content.count(b"{")
    if content.count(b",") > MOST_VALUES or containers > MOST_CONTAINERS:
        raise Refusal("That model has too many parts to be loaded here.")
    try:
        return _ANY_MODEL.validate_json(content.removeprefix(codecs.BOM_UTF8))
    except ValidationError as invalid:
        place = invalid.errors(include_input=False)[0]["loc"]
    if not place:
        raise Refusal("That file is not a model. Use one that was downloaded as “Model (JSON)”.")
    raise Refusal(
        "The model is damaged at “%(place)s”. Download it again.", place=".".join(map(str, place))
    )
