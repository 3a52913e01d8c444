"""Weka's ARFF format."""

import re

import numpy as np

from app.engine.dataset import Attribute, Dataset

_VALUE = re.compile(r"'[^']*'|[^\s,{}']+")


def read_arff(text: str) -> Dataset:
    lines = [_VALUE.findall(line) for line in text.splitlines() if not line.startswith("%")]
    lines = [[value.strip("'") for value in line] for line in lines if line]
    attributes = [
        Attribute(line[1], tuple(line[2:]) if len(line) > 3 else None)
        for line in lines
        if line[0].lower() == "@attribute"
    ]
    table = np.array(
        [
            [
                np.nan if v == "?" else a.categories.index(v) if a.categories else float(v)
                for a, v in zip(attributes, line, strict=True)
            ]
            for line in lines
            if not line[0].startswith("@")
        ],
        dtype=np.float64,
    )
    return Dataset(
        tuple(attributes[:-1]), table[:, :-1].copy(), attributes[-1], table[:, -1].copy()
    )
