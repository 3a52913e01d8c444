"""Models that were trained on a data set."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from app.domain.experiments import lvq, networks, som
from app.domain.trained.model import (
    Answers,
    Brief,
    Matrix,
    Model,
    Part,
    SavedAttribute,
    SavedEncoder,
    Weight,
    Weights,
    require,
    rows_within,
)
from app.engine.dataset import Attribute
from app.engine.network import FARTHEST_INPUT, Network
from app.engine.trees.information import TINY
from app.engine.trees.tree import Tree, most_likely

MOST_NODES = 50_000

Index = Annotated[int, Field(ge=0)]
Function = Literal["sigmoid", "tanh", "identity"]
Point = Annotated[list[Annotated[float, Field(ge=-FARTHEST_INPUT, le=FARTHEST_INPUT)]], Brief]


class EncodedModel(Model):
    encoder: SavedEncoder

    @property
    def columns(self) -> tuple[Attribute, ...]:
        return tuple(coding.attribute for coding in self.encoder.attributes)


class NetworkModel(EncodedModel):
    kind: Literal["network"]
    sizes: Annotated[list[Annotated[int, Field(ge=1)]], Brief] = Field(max_length=8)
    hidden: Function
    output: Function
    weights: Weights = Field(max_length=networks.MOST_WEIGHTS)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        classes = len(self.encoder.classes)
        require(self.encoder.target is not None and len(self.sizes) > 1)
        require(self.sizes[0] == self.encoder.inputs)
        require(self.sizes[-1] == (classes if classes > 2 else 1))
        require(all(units <= 256 for units in self.sizes[1:-1]) and classes != 1)
        require(len(self.weights) == Network(tuple(self.sizes)).weight_count)
        return self

    @property
    def most_rows(self) -> int:
        return rows_within(self.sizes[0] + self.sizes[-1], len(self.weights))

    def answers(self, x: Matrix) -> Answers:
        self.encoder.check(x)
        y, classes = networks.predict(self.model_dump(), x), self.encoder.classes
        return {"prediction": [classes[int(i)] for i in y] if classes else y.tolist()}


class SomModel(EncodedModel):
    kind: Literal["som"]
    weights: Annotated[list[Annotated[list[Point], Brief]], Brief] = Field(max_length=100)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        require(len({len(row) for row in self.weights}) == 1 and len(self.weights[0]) <= 100)
        require(all(len(unit) == self.encoder.inputs for row in self.weights for unit in row))
        require(np.size(self.weights) <= networks.MOST_WEIGHTS)
        return self

    @property
    def most_rows(self) -> int:
        width = max(len(self.weights[0]), 16)  # the engine pads a narrow map
        return rows_within(self.encoder.inputs, len(self.weights) * width * self.encoder.inputs)

    def answers(self, x: Matrix) -> Answers:
        self.encoder.check(x)
        rows, columns = np.divmod(som.predict(self.model_dump(), x), len(self.weights[0]))
        return {"winner_row": (rows + 1).tolist(), "winner_column": (columns + 1).tolist()}


class LvqModel(EncodedModel):
    kind: Literal["lvq"]
    prototypes: Annotated[list[Weights], Brief]
    labels: Annotated[list[Index], Brief]

    @model_validator(mode="after")
    def _fits(self) -> Self:
        require({len(prototype) for prototype in self.prototypes} == {self.encoder.inputs})
        require(len(self.labels) == len(self.prototypes))
        require(max(self.labels) < len(self.encoder.classes))
        require(len(self.labels) * self.encoder.inputs <= networks.MOST_WEIGHTS)
        return self

    @property
    def most_rows(self) -> int:
        return rows_within(self.encoder.inputs, len(self.labels) * self.encoder.inputs)

    def answers(self, x: Matrix) -> Answers:
        self.encoder.check(x)
        classes = self.encoder.classes
        return {"prediction": [classes[i] for i in lvq.predict(self.model_dump(), x)]}


class SavedNode(Part):
    number: Index
    counts: Annotated[list[Annotated[Weight, Field(ge=0)]], Brief]
    attribute: Index | None
    threshold: float | None
    branches: list[Index] = Field(fail_fast=True)


class TreeModel(Model):
    kind: Literal["c45"]
    attributes: Annotated[list[SavedAttribute], Brief] = Field(max_length=5000)
    target: SavedAttribute
    nodes: Annotated[list[SavedNode], Brief] = Field(max_length=MOST_NODES)

    @model_validator(mode="after")
    def _is_one_tree(self) -> Self:
        """Each node but the first hangs from exactly one that comes before it."""
        require(len({node.number for node in self.nodes}) == len(self.nodes))
        require(sum(self.nodes[0].counts) > TINY)
        awaited = [self.nodes[0].number, *(n for node in self.nodes for n in node.branches)]
        require(sorted(awaited) == sorted(node.number for node in self.nodes))
        place = {node.number: i for i, node in enumerate(self.nodes)}
        for i, node in enumerate(self.nodes):
            require(len(node.counts) == len(self.target.categories or ()))
            require(all(place[number] > i for number in node.branches))
            require(not node.branches or self._can_ask(node))
        return self

    def _can_ask(self, node: SavedNode) -> bool:
        if node.attribute is None or node.attribute >= len(self.attributes):
            return False
        categories = self.attributes[node.attribute].categories
        expected = (len(categories), True) if categories else (2, False)
        return (len(node.branches), node.threshold is None) == expected and sum(node.counts) > TINY

    @property
    def columns(self) -> tuple[Attribute, ...]:
        return tuple(saved.attribute for saved in self.attributes)

    @property
    def most_rows(self) -> int:
        """A row with missing values may reach every node, in NumPy rather than in a kernel."""
        classes = len(self.nodes[0].counts)
        return rows_within(len(self.attributes) + classes, 10 * classes * len(self.nodes))

    def answers(self, x: Matrix) -> Answers:
        shares = Tree.from_json(self.model_dump()).probabilities(x)
        classes = self.target.categories or []
        return {
            "prediction": [classes[i] for i in most_likely(shares)],
            "probability": shares.max(axis=1).tolist(),
        }
