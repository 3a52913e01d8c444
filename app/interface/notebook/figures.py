"""The names of a result's figures and curves, and how a value is written."""

import math

from app.domain.content.text import Language
from app.domain.studies import wording
from app.interface.languages import N_, translate

# A figure that is not here goes by its name in the result.
FIGURES = {
    "steps": N_("Steps"),
    "seconds": N_("CPU seconds"),
    "evaluations": N_("Evaluations"),
    "epochs": N_("Epochs"),
    "generations": N_("Generations"),
    "train_mse": N_("Training error (MSE)"),
    "validation_mse": N_("Validation error (MSE)"),
    "final_mse": N_("Error at the end (MSE)"),
    "train_hits": N_("Training hits"),
    "validation_hits": N_("Validation hits"),
    "noisy_hits": N_("Hits with noise"),
    "train_accuracy": N_("Training accuracy"),
    "validation_accuracy": N_("Validation accuracy"),
    "errors": N_("Errors"),
    "updates": N_("Corrections"),
    "rows_right": N_("Rows right"),
    "net": N_("Net input"),
    "output": N_("Output"),
    "derivative": N_("Derivative"),
    "clean": N_("Signal without noise"),
    "signal": N_("Signal"),
    "prediction": N_("Prediction"),
    "error": N_("Error"),
    "quantization_error": N_("Quantization error"),
    "idle_units": N_("Units that never win"),
    "learning_rate": N_("Learning rate η"),
    "radius": N_("Radius"),
    "energy": N_("Energy"),
    "flips": N_("Units flipped"),
    "wrong_pixels": N_("Wrong pixels"),
    "recalled": N_("Stored patterns recalled"),
    "leaves": N_("Leaves"),
    "nodes": N_("Nodes"),
    "grown_nodes": N_("Nodes before pruning"),
    "best_fitness": N_("Best fitness"),
    "mean_fitness": N_("Mean fitness"),
    "best_generation": N_("Generation of the best"),
    "diversity": N_("Diversity"),
    "weights": N_("Weights"),
    "right": N_("Points on the right side"),
    "wrong": N_("Points on the wrong side"),
    "conditioned_after": N_("Trials until the bell is enough"),
    "food": N_("Weight of the food"),
    "bell": N_("Weight of the bell"),
    "topographic_error": N_("Topographic error"),
    "stable_patterns": N_("Stable patterns"),
    "unstable_patterns": N_("Unstable patterns"),
    "mean_mse": N_("Mean error of the population (MSE)"),
    "mse": N_("Error (MSE)"),
    "configurations": N_("Configurations"),
    "runs": N_("Runs"),
    "written_hits": N_("Hits of the written rules on new rocks"),
    "written_train_hits": N_("Hits of the written rules on the examples"),
    "mean": N_("Expected level m"),
    "variance": N_("Doubt v"),
    "chance": N_("The chance of getting a middling step right"),
    "distance_to_summit": N_("Distance to the summit"),
}
METHODS = {"genetic": "neuroevolution", "backprop": "backprop", "hybrid": "hybrid"}
STATUSES = {
    "converged": N_("Converged"),
    "out_of_steps": N_("Ran out of steps"),
    "stopped": N_("Stopped"),
    "diverged": N_("Diverged"),
}


def figure_name(name: str, language: Language) -> str:
    """A run that compares methods has figures such as `hybrid_mse`."""
    method, _, measure = name.partition("_")
    if method in METHODS and measure in FIGURES:
        whose = wording.value_name("kind", METHODS[method], language)
        return f"{figure_name(measure, language)}: {whose}"
    return translate(FIGURES[name], language) if name in FIGURES else name


def written(value: object, language: Language, digits: int = 6) -> str:
    if value is None or (isinstance(value, float) and not math.isfinite(value)):
        return "–"
    if isinstance(value, float) and value and not 1e-7 < abs(value) < 1e15:
        mantissa, exponent = f"{value:e}".split("e")
        return f"{wording.number(float(mantissa), language, digits)}e{int(exponent)}"
    return wording.number(value, language, digits) if isinstance(value, float) else str(value)


def figure(name: str, value: float | None, language: Language) -> str:
    if value is not None and name.endswith(("_hits", "_accuracy")):
        return wording.percent(value, language)
    return written(value, language, 4)
