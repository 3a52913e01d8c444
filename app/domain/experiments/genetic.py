"""A population that climbs a landscape of one or two dimensions."""

from typing import Any, Literal

import numpy as np
from pydantic import Field

from app.domain.experiments import plane
from app.domain.experiments.breeding import BreedingSpec, GeneBits, Generations
from app.domain.experiments.packing import packed, rounded
from app.domain.experiments.spec import Datasets, Result
from app.engine.genetic.encoding import Alphabet, Chromosomes, Encoding, FixedPoint, to_text
from app.engine.genetic.evolution import Generation, Plan, evolve
from app.engine.genetic.landscapes import LANDSCAPES, LandscapeName
from app.engine.genetic.mutation import AddNoise, FlipBit, FlipCodeBit, Mutation
from app.engine.training import Streams, Trace, Watcher

MOST_SHOWN_INDIVIDUALS = 2000  # in all the frames together
CURVE_POINTS, FIELD_SIDE = 401, 101


class GeneticSpec(BreedingSpec):
    kind: Literal["genetic"] = "genetic"
    landscape: LandscapeName = "waves"
    encoding: Alphabet = "binary"
    gene_bits: GeneBits = 10  # for each coordinate
    max_generations: Generations = 40
    target_fitness: float | None = Field(default=None, ge=0)
    snapshots: int = Field(default=60, ge=0, le=200)  # with 0, only the summary and the model

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        streams = Streams.from_seed(self.seed)
        landscape, code, plan = LANDSCAPES[self.landscape], self._code, self.plan(self._mutation)
        room = min(self.snapshots, MOST_SHOWN_INDIVIDUALS // self.population)
        trace: Trace[tuple[Generation, Generation | None]] = Trace(max(room, 1))

        def record(now: Generation) -> None:
            # A frame shows how its own generation breeds, and the next one holds that brood.
            if earlier := trace.records.get(now.number - 1):
                trace.records[now.number - 1] = earlier[0], now
            if trace.wants(now.number):
                trace.add(now.number, (now, None))

        evolution = evolve(
            lambda: code.random(self.population, landscape.dimensions, streams.weights),
            lambda population: landscape.height(code.decode(population)),
            plan,
            streams,
            target_fitness=np.inf if self.target_fitness is None else self.target_fitness,
            observe=record,
            watch=watch,
        )
        last, point = evolution.last, code.decode(evolution.champion[None])[0]
        trace.add(last.number, (last, None))
        summary: dict[str, float | None] = {
            "steps": last.number,
            "evaluations": evolution.evaluations,
            "best_fitness": evolution.champion_fitness,
            "best_generation": evolution.champion_generation,
            "mean_fitness": float(last.fitness.mean()),
            "distance_to_summit": float(np.linalg.norm(point - landscape.summit)),
        }
        model = {"kind": "genetic", "landscape": self.landscape, "point": point.tolist()}
        if not self.snapshots:
            return Result(evolution.status, summary, model=model)
        curves = self._curves([now for now, _ in trace.records.values()])
        frames = [self._frame(now, after, plan) for now, after in trace.records.values()]
        return Result(evolution.status, summary, curves, frames, self._scene(), model)

    def cost(self, datasets: Datasets) -> float:
        generation = 4e-5 + self.breeding_cost(2 * self.gene_bits)
        return 0.002 + 5e-4 * self.snapshots + (self.draws + self.max_generations) * generation

    @property
    def _code(self) -> Encoding:
        landscape = LANDSCAPES[self.landscape]
        return Encoding(self.encoding, FixedPoint(landscape.low, landscape.high, self.gene_bits))

    @property
    def _mutation(self) -> Mutation:
        scale = self._code.scale
        if self.encoding != "real":
            return FlipBit()
        if self.mutation == "binary":
            return FlipCodeBit(scale)
        return AddNoise(self.mutation_sigma, (scale.low, scale.high))

    def _curves(self, generations: list[Generation]) -> dict[str, list[float]]:
        fitness = np.array([generation.fitness for generation in generations])
        points = np.array([self._code.decode(generation.population) for generation in generations])
        offsets = points - points.mean(axis=1, keepdims=True)
        return {
            "step": [generation.number for generation in generations],
            "best_fitness": rounded(fitness.max(axis=1), 6),
            "mean_fitness": rounded(fitness.mean(axis=1), 6),
            "diversity": rounded(np.linalg.norm(offsets, axis=-1).mean(axis=1), 6),
        }

    def _frame(self, now: Generation, after: Generation | None, plan: Plan) -> dict[str, Any]:
        frame = {
            "step": now.number,
            "chromosomes": self._written(now.population),
            "points": rounded(self._code.decode(now.population)),
            "fitness": rounded(now.fitness, 6),
            "chances": rounded(plan.operators.selection.chances(now.fitness), 6),
        }
        if self.encoding != "real":
            frame["codes"] = self._code.scale.code(self._code.decode(now.population)).tolist()
        if after and (brood := after.brood):
            draws = brood.choice.draws
            frame["brood"] = {
                "draws": draws.tolist() if self.selection == "tournament" else rounded(draws, 6),
                "parents": brood.choice.parents.tolist(),
                "masks": to_text(brood.masks),
                "children": self._written(brood.children),
                "rate": brood.rate,
                "mutated": brood.mutated_genes(),
                "mutants": self._written(brood.mutants),
                "elite": brood.elite.tolist(),
                "fitness": rounded(after.fitness),
            }
        return frame

    def _written(self, chromosomes: Chromosomes) -> Any:
        return rounded(chromosomes) if self.encoding == "real" else to_text(chromosomes)

    def _scene(self) -> dict[str, Any]:
        landscape = LANDSCAPES[self.landscape]
        extent = np.array([[landscape.low, landscape.high]] * landscape.dimensions, np.float64)
        scene = {
            "extent": extent.tolist(),
            "summit": list(landscape.summit),
            "summit_fitness": float(landscape.height(np.array([landscape.summit]))[0]),
            "resolution": None if self.encoding == "real" else self._code.scale.resolution,
        }
        if landscape.dimensions == 1:
            return scene | {"curve": rounded(landscape.height(plane.lattice(extent, CURVE_POINTS)))}
        return scene | {"field": packed(landscape.height(plane.lattice(extent, FIELD_SIDE)))}
