import { html, table } from "../drawing/elements.js";
import { number, percent } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t, words } from "../i18n.js";
import { drawCharts } from "../studies/charts.js";

// A new value for each list, from the largest so far.
const NEXT = {
  learning_rates: (most) => Math.min(most * 2, 100),
  momenta: (most) => Number(((most + 1) / 2).toFixed(3)),
  hidden_sizes: (most) => Math.min(most * 2, 50),
  initial_ranges: (most) => Math.min(most * 5, 100),
};

function withInterval(estimate, written) {
  if (!estimate) return "–";
  const { value, low, high } = estimate;
  const ends = low !== null && `[${written(low)}; ${written(high)}]`;
  return [written(value), ends && html("small", { class: "ends" }, ends)];
}

function results(configurations) {
  const seconds = (value) => number(value, value < 0.01 ? 5 : 3);
  const head = [t("Configuration"), t("Converged"), t("CPU seconds"), t("Deviation")];
  const rows = configurations.map(({ label, converged, runs, figures }) => [
    words(label),
    `${converged}/${runs}`,
    withInterval(figures.seconds.mean, seconds),
    figures.seconds.deviation === null ? "–" : seconds(figures.seconds.deviation),
    number(figures.evaluations.mean.value, 0),
    withInterval(figures.validation_hits?.mean, percent),
  ]);
  return table([...head, t("Network evaluations"), t("Validation hits")], rows);
}

function conclusion({ configurations, series: [{ test }] }) {
  if (!test) return t("No run converged. Allow more steps, or aim for a higher error.");
  const fields = {
    p: test.p < 0.001 ? `p\xa0<\xa0${number(0.001, 3)}` : `p\xa0=\xa0${number(test.p, 3)}`,
    leader: words(configurations[test.leader].label),
  };
  return test.differ
    ? t("%(leader)s converges soonest. Chance alone would seldom give such differences (%(p)s).", fields)
    : t("These runs cannot tell the configurations apart (%(p)s). More runs might.", fields);
}

export default function studyLab(bench) {
  loadPlot(); // while the student reads, so that the charts follow the click at once
  for (const [field, next] of Object.entries(NEXT)) {
    const resize = (change) => bench.change({ [field]: change(bench.spec[field]) }, "opening");
    bench.resizer(field, {
      grow: () => resize((values) => [...values, next(Math.max(...values))]),
      shrink: () => resize((values) => values.slice(0, -1)),
    });
  }

  async function show({ scene, summary }, spec, cause) {
    const waiting = cause === "opening";
    bench.part("table").hidden = bench.part("charts").hidden = waiting;
    bench.part("variables").textContent = waiting
      ? t("The dependent variables are time, network evaluations, convergence and hits.")
      : t(
          "Means, with 95% intervals. In the log-rank test, a run that did not converge counts only as “needed longer than this”. Such runs here: %(censored)s.",
          summary,
        );
    if (waiting) return bench.say(t("Choose what to compare, then run the study."));
    bench.say(conclusion(scene));
    bench.part("table").replaceChildren(results(scene.configurations));
    await drawCharts(bench.part("charts"), scene.configurations);
  }

  return { show };
}
