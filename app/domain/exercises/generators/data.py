"""Problems on data: encoding a row, measuring a network, and choosing when to stop."""

import numpy as np

from app.domain.exercises.keys import key_of, numbered, variant_of
from app.domain.exercises.variant import Generator, Solved, Variant
from app.engine.dataset import Attribute
from app.engine.network import hit_rate
from app.engine.preparation import Coding

DECIMALS = 3
ROCKS = ("andesite", "basalt", "limestone", "granite", "slate", "quartzite")
ROWS = 6


class EncodeRow(Generator):
    """A number within the training range and one beyond it, a category, and the inputs in all."""

    def draw(self, rng: np.random.Generator) -> Variant:
        low, span = 10 * int(rng.integers(4, 16)), int(rng.choice([80, 120, 160, 200, 250, 400]))
        high = low + span
        inside = low + 5 * int(rng.integers(2, span // 5 - 1))
        beyond = high + 10 * int(rng.integers(1, 7))
        depth = Coding.fit(Attribute("depth"), np.array([low, high], dtype=np.float64))
        scaled = depth.encode(np.array([inside, beyond]))[:, 0]

        kinds = int(rng.integers(4, len(ROCKS), endpoint=True))
        index = int(rng.integers(kinds))
        rock = Coding.fit(Attribute("rock", ROCKS[:kinds]), np.arange(kinds, dtype=np.float64))
        bits = "".join(str(int(bit)) for bit in rock.encode(np.array([index]))[0])
        numbers, zones = int(rng.integers(2, 9)), int(rng.integers(3, 10))
        inputs = 1 + numbers + len(rock.input_names) + zones

        def slips(value: int) -> dict[str, float]:
            return {"data-minimum-kept": value / span, "data-divided-by-maximum": value / high}

        steps = {
            "scale": key_of(scaled[0], slips(inside), DECIMALS),
            "beyond": key_of(scaled[1], slips(beyond) | {"data-range-refitted": 1}, DECIMALS),
            "one-hot": Solved(
                answer=bits, wrong={"data-category-as-number": f"{index + 1:0{kinds}b}"}
            ),
            "inputs": key_of(inputs, {"data-category-as-number": numbers + 3}),
        }
        values = {"low": low, "high": high, "inside": inside, "beyond": beyond, "inputs": inputs}
        values |= {"kinds": kinds, "place": index + 1, "numbers": numbers, "zones": zones}
        words = {"rocks": f"rocks-{kinds}", "rock": ROCKS[index], "bits": bits}
        return variant_of(values | numbered("scaled", scaled) | words, steps)


class MeasureErrors(Generator):
    """The MSE of six outputs, and how many are hits and how many are in the right class."""

    def draw(self, rng: np.random.Generator) -> Variant:
        d = rng.permutation([0, 0, 1, 1, *rng.integers(2, size=ROWS - 4)])
        # One row is always on the right side of ½ without being a hit.
        misses = [0.4, *rng.choice([0.1, 0.1, 0.2, 0.2, 0.3, 0.4, 0.6, 0.7, 0.9], ROWS - 1)]
        y = np.abs(d - rng.permutation(misses))
        error = d - y
        total = np.square(error).sum()
        hits = round(float(ROWS * hit_rate(y[:, None], d[:, None])))
        right = int(((y > 0.5) == d).sum())
        wrong_means = {
            "data-sum-for-mean": total,
            "data-errors-not-squared": np.abs(error).mean(),
            "data-mean-then-square": error.mean() ** 2,
        }
        steps = {
            "mse": key_of(total / ROWS, wrong_means, DECIMALS),
            "counts": key_of([right, hits], {"data-hit-is-class": [right, right]}),
        }
        values = numbered("d", d) | numbered("y", y) | numbered("q", np.square(error))
        values |= {"total": total, "mse": total / ROWS, "sizes": np.abs(error)}
        return variant_of(values | {"right": right, "hits": hits}, steps)


class ReadConfusion(Generator):
    """The share right, the share of the rare class that is found, and what guessing would score."""

    def draw(self, rng: np.random.Generator) -> Variant:
        rows = int(rng.choice([200, 250, 400, 500]))
        faulty = 5 * int(rng.integers(4, 13))
        found, alarms = int(rng.integers(6, faulty - 3)), int(rng.integers(4, 30))
        sound = rows - faulty
        passed, missed = sound - alarms, faulty - found
        right, recall, baseline = (passed + found) / rows, found / faulty, sound / rows
        wrong_recalls = {
            "data-column-for-row": found / (found + alarms),
            "data-share-of-all": found / rows,
        }
        steps = {
            "right": key_of(right, {"data-diagonal-misread": (passed + missed) / rows}, DECIMALS),
            "found": key_of(recall, wrong_recalls, DECIMALS),
            "baseline": key_of(baseline, {"data-baseline-is-half": 0.5}, DECIMALS),
        }
        cells = {"passed": passed, "alarms": alarms, "missed": missed, "found": found}
        shares = {"right": right, "recall": recall, "baseline": baseline}
        return variant_of(cells | shares | {"rows": rows, "faulty": faulty, "sound": sound}, steps)


class EarlyStopping(Generator):
    """From a table of errors: the epoch to keep, and what training past it costs."""

    def draw(self, rng: np.random.Generator) -> Variant:
        count = 7
        epochs = int(rng.choice([10, 20, 25, 40, 50])) * np.arange(1, count + 1)
        best = int(rng.integers(2, count - 1))
        falls = np.sort(rng.integers(4, 20, count))[::-1]
        train = (int(rng.integers(170, 200)) - falls.cumsum()) / 1000
        moves = rng.integers(3, 12, count) * np.where(np.arange(count) <= best, -1, 1)
        validation = (int(rng.integers(205, 240)) + moves.cumsum()) / 1000
        cost = validation[-1] - validation[best]
        wrong_epochs = {
            "data-training-error-trusted": [epochs[-1], train[-1]],
            "data-training-error-reported": [epochs[best], train[best]],
        }
        steps = {
            "keep": key_of([epochs[best], validation[best]], wrong_epochs),
            "cost": key_of(cost, {"data-training-error-trusted": train[-1] - train[best]}),
        }
        values = numbered("epoch", epochs) | numbered("t", train) | numbered("v", validation)
        values |= {"best": epochs[best], "lowest": validation[best], "cost": cost}
        return variant_of(values, steps)


GENERATORS = {
    "encode_row": EncodeRow,
    "measure_errors": MeasureErrors,
    "read_confusion": ReadConfusion,
    "early_stopping": EarlyStopping,
}
