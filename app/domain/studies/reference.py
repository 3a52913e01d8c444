"""The reference study, and its reported findings beside the measured ones."""

from dataclasses import asdict
from typing import Any

from app.domain.content.text import LANGUAGES, Language
from app.domain.datasets import australian
from app.domain.experiments.spec import Datasets
from app.domain.studies import wording
from app.domain.studies.batch import Results
from app.domain.studies.design import Study, parse_study
from app.domain.studies.findings import RULES, Evidence, Measure
from app.domain.studies.report import Json

DOCUMENT = wording.document("reference.yaml")
RUNS: int = DOCUMENT["study"]["runs"]
TITLES: dict[str, wording.Words] = DOCUMENT["titles"]
VERDICTS = {True: "holds", False: "does_not_hold", None: "unclear"}


def reference_study(dataset: str = australian.NAME, runs: int = RUNS, splits: int = 1) -> Study:
    """`splits` repeats the comparison alone."""
    study, series = DOCUMENT["study"], DOCUMENT["study"]["series"]
    return parse_study(
        {
            "runs": runs,
            "spec": study["spec"] | {"dataset": dataset},
            "series": series | {"comparison": series["comparison"] | {"splits": splits}},
        }
    )


def why_no_verdict(study: Study, datasets: Datasets) -> str | None:
    """The report speaks of these data and of this many runs, and of nothing else."""
    if not australian.is_australian(datasets(study.spec["dataset"])):
        return "other_data"
    return "fewer_runs" if study.runs < RUNS else None


def findings(results: Results, no_verdict: str | None) -> Json:
    """Those whose series were run. Each is measured even where it gets no verdict."""
    evidence = {series.name: Evidence(results, series) for series in results.plan.series}
    found = []
    for key, (needs, rule) in RULES.items():
        if evidence.keys() >= set(needs):
            verdict, measures = rule(*(evidence[name] for name in needs))
            found.append(
                {"key": key, "series": needs[0]}
                | DOCUMENT["findings"][key]
                | {"measured": [_measured(measure) for measure in measures]}
                | {"verdict": None if no_verdict else VERDICTS[verdict]}
            )
    return {"no_verdict": no_verdict, "findings": found}


def reported(series: str) -> list[wording.Words]:
    keys = (key for key, (needs, _) in RULES.items() if needs[0] == series)
    return [DOCUMENT["findings"][key]["reported"] for key in keys]


def verdict_name(verdict: str | None, language: Language) -> str:
    return str(DOCUMENT["verdicts"][verdict][language]) if verdict else "–"


def _measured(measure: Measure) -> dict[str, Any]:
    return asdict(measure) | {"text": {each: _sentence(measure, each) for each in LANGUAGES}}


def _sentence(measure: Measure, language: Language) -> str:
    def written(value: float) -> str:
        if measure.what in ("converged", "rebound"):
            return wording.percent(max(value, 0), language)
        if "lead" in measure.what:
            return wording.number(round(100 * value, 1), language)
        return wording.number(value, language)

    names = [wording.label(of)[language] if isinstance(of, dict) else of for of in measure.of]
    subject = DOCUMENT["measures"][measure.what][language].format(*names)
    estimate = measure.estimate
    text = f"{subject}: {written(estimate.value) if estimate else '–'}"
    if estimate and estimate.low is not None and estimate.high is not None:
        text += f" [{written(estimate.low)}; {written(estimate.high)}]"
    return text if measure.p is None else f"{text}, {wording.p_value(measure.p, language)}"
