"""Problems on evolving a network. A chromosome runs unit by unit, with each bias last."""

import numpy as np

from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Variant
from app.domain.experiments.hybrid import HybridSpec
from app.engine.activations import Activation, activate
from app.engine.genetic.neuroevolution import fitness_from_error
from app.engine.genetic.selection import shares
from app.engine.network import Network
from app.engine.neuron import weighted_sum


class GenePlaces(Generator):
    """The length of a network's chromosome, and where two of its genes lie."""

    def draw(self, rng: np.random.Generator) -> Variant:
        inputs, hidden, outputs = (int(size) for size in rng.integers([3, 3, 2], [10, 9, 5]))
        network = Network((inputs, hidden, outputs), Activation.SIGMOID, Activation.SIGMOID)
        length, first_layer = network.weight_count, hidden * (inputs + 1)
        unit, source, output = rng.integers([2, 1, 1], [hidden + 1, inputs + 1, outputs])
        weight = (unit - 1) * (inputs + 1) + source
        bias = first_layer + output * (hidden + 1)
        values = {"n": inputs, "h": hidden, "m": outputs, "length": length, "first": first_layer}
        values |= {"unit": unit, "source": source, "output": output, "before": unit - 1}
        values |= {"weight": weight, "bias": bias, "each": inputs + 1, "each_out": hidden + 1}
        misplaced = {
            "neuroevolution-biases-skipped": (unit - 1) * inputs + source,
            "neuroevolution-own-unit-counted": unit * (inputs + 1) + source,
        }
        steps = {
            "length": key_of(length, {"multilayer-biases-uncounted": length - hidden - outputs}),
            "weight": key_of(weight, misplaced),
            "bias": key_of(bias, {"neuroevolution-bias-first": bias - hidden}),
        }
        return variant_of(values, steps)


class ChromosomeOutput(Generator):
    """Seven genes read as a network with one input, two step units and a linear output."""

    def draw(self, rng: np.random.Generator) -> Variant:
        genes, x = nonzero(rng, 9, 7), float(rng.choice([-3, -2, 2, 3]))
        hidden, output = genes[:4].reshape(2, 2), genes[4:]
        nets = np.array([weighted_sum([x], [w], b) for w, b in hidden])
        fired = activate(Activation.STEP, nets)
        y = weighted_sum(fired, output[:2], output[2])
        values = numbered("g", genes) | numbered("v", nets) | numbered("h", fired)
        misread = {
            "neuroevolution-bias-first": hidden[:, 1] * x + hidden[:, 0],
            "neuroevolution-biases-skipped": genes[:2] * x,
        }
        slips = {
            "bias-left-out": y - output[2],
            "activation-skipped": weighted_sum(nets, output[:2], output[2]),
        }
        steps = {"nets": key_of(nets, misread), "output": key_of(y, slips)}
        return variant_of(values | {"genes": genes, "x": x, "y": y}, steps)


class NetworkFitness(Generator):
    """From a network's outputs to its error, its fitness and its slice beside a rival's."""

    def draw(self, rng: np.random.Generator) -> Variant:
        d = rng.permutation([0.0, 1.0, *rng.integers(0, 2, 2)])
        misses = rng.integers(1, 7, 4) / 10
        y = np.abs(d - misses)
        error, rival = np.square(d - y).mean(), float(rng.choice([0.04, 0.05, 0.1, 0.2, 0.25]))
        errors = np.array([error, rival])
        fitness = fitness_from_error(errors)
        values = {"d": d, "y": y, "squares": np.square(misses), "sum": 4 * error, "mse": error}
        values |= {"rival": rival, "p": shares(fitness)[0]} | numbered("f", fitness)
        slips = {
            "data-sum-for-mean": 4 * error,
            "data-errors-not-squared": misses.mean(),
        }
        steps = {
            "error": key_of(error, slips),
            "fitness": key_of(fitness[0], {"selection-cost-as-fitness": error}, decimals=2),
            "chance": key_of(
                shares(fitness)[0], {"selection-cost-as-fitness": shares(errors)[0]}, decimals=2
            ),
        }
        return variant_of(values, steps)


class HybridBudget(Generator):
    """What a search costs, and the epochs or generations that the rest of a budget buys."""

    def draw(self, rng: np.random.Generator) -> Variant:
        size, rows = int(rng.choice([10, 20, 30, 40, 50])), 10 * int(rng.integers(3, 13))
        generations, more = int(rng.integers(9, 60)), 5 * int(rng.integers(2, 20))
        hybrid, epochs = HybridSpec(population=size), more * size // 2
        search, budget = (rows * hybrid.passes(generations, count) for count in (0, epochs))
        values = {"size": size, "rows": rows, "generations": generations, "search": search}
        values |= {"budget": budget, "left": budget - search, "epochs": epochs, "more": more}
        short = {
            "neuroevolution-population-forgotten": search // size,
            "neuroevolution-start-free": search - size * rows,
        }
        steps = {
            "search": key_of(search, short),
            "epochs": key_of(epochs, {"neuroevolution-epoch-one-pass": 2 * epochs}),
            "generations": key_of(more, {"neuroevolution-population-forgotten": more * size}),
        }
        return variant_of(values, steps)


GENERATORS = {
    "gene_places": GenePlaces,
    "chromosome_output": ChromosomeOutput,
    "network_fitness": NetworkFitness,
    "hybrid_budget": HybridBudget,
}
