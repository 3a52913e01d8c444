"""Other ways to present numeric attributes, for seeing what the usual preparation is worth."""

from dataclasses import replace
from typing import Literal

import numpy as np

from app.engine.dataset import Dataset
from app.engine.network import FARTHEST_INPUT
from app.engine.preparation import Coding, Prepared
from app.refusal import Refusal

Scaling = Literal["unit", "centred", "none"]  # to [0, 1], to [−1, 1], or as in the table


def jittered(data: Dataset, share: float, rng: np.random.Generator) -> Dataset:
    """Adds Gaussian noise to each numeric attribute, with σ a `share` of the attribute's own."""
    x = data.x.copy()
    for attribute, column in zip(data.attributes, x.T, strict=True):
        known = column[~np.isnan(column)]
        if not attribute.categories and len(known):
            column += rng.normal(0, share * known.std(), len(column))
    return replace(data, x=x)


def rescaled(data: Prepared, scaling: Scaling) -> Prepared:
    """The same split with another scale for its inputs. The encoder keeps that scale."""
    if scaling == "unit":
        return data
    encoder = replace(
        data.encoder, codings=tuple(_recode(c, scaling) for c in data.encoder.codings)
    )
    train, validation = (
        replace(side, x=encoder.inputs(side.source.x)) for side in (data.train, data.validation)
    )
    if np.abs(train.x).max() > FARTHEST_INPUT:
        raise Refusal("These data have numbers above a million, so they must be scaled.")
    return Prepared(encoder, train, validation)


def _recode(coding: Coding, scaling: Scaling) -> Coding:
    if coding.categories:
        return coding
    half = coding.span / 2
    low, span = (coding.low + half, half) if scaling == "centred" else (0.0, 1.0)
    mean = coding.low + coding.span * coding.mean[0]
    return replace(coding, low=low, span=span, mean=((mean - low) / span,))
