// A study's four charts, for its page and for the lab.

import { html } from "../drawing/elements.js";
import { number } from "../drawing/numbers.js";
import { show } from "../drawing/show.js";
import { t, words } from "../i18n.js";
import curves from "../pictures/curves.js";
import strips from "../pictures/strips.js";

function trendOf({ label, error }) {
  const [a, b] = error.trend;
  const at = (time) => a + b * Math.log(time);
  const x = error.seconds.filter((time) => time > 0 && at(time) >= 0);
  const formula = `${number(a, 3)} ${b < 0 ? "−" : "+"} ${number(Math.abs(b), 3)}·ln t`;
  return { label: `${words(label)}: ${formula}`, x, y: x.map(at) };
}

/** `root` holds the places that the `charts` macro makes. A chart with no data is hidden. */
export function drawCharts(root, configurations) {
  const part = (name) => root.querySelector(`[data-part="${name}"]`);
  const draw = (name, picture, props, hasData) => {
    part(name).closest(".study-chart").hidden = !hasData;
    return hasData && show(part(name), picture, props);
  };
  const traced = configurations.filter(({ error }) => error);
  const groups = [...new Set(traced.map(({ chart }) => words(chart)))].filter(Boolean);
  const choice = part("chart-choice").querySelector("select");
  part("chart-choice").hidden = groups.length < 2;
  choice.replaceChildren(...groups.map((name) => html("option", { value: name }, name)));

  function drawErrors() {
    const shown = traced.filter(({ chart }) => ["", choice.value].includes(words(chart)));
    const names = [t("CPU seconds"), t("Mean squared error")];
    const means = shown.map(({ label, error }) => ({ label, x: error.seconds, y: error.mse }));
    return [
      draw("errors", curves, { names, series: means }, shown.length),
      draw("trends", curves, { names, series: shown.map(trendOf) }, shown.length),
    ];
  }
  choice.onchange = drawErrors;

  const hits = configurations.map(({ label, figures }) => ({
    label,
    estimates: [figures.train_hits?.mean, figures.validation_hits?.mean],
  }));
  const times = configurations.map(({ label, figures, each }) => ({
    label,
    mean: figures.seconds.mean.value,
    dots: each.map((run) => ({ value: run.seconds, cross: run.status !== "converged" })),
  }));
  const keys = [t("Training rows"), t("Validation rows")];
  const hasHits = hits.some(({ estimates }) => estimates[0]);
  return Promise.all([
    ...drawErrors(),
    draw("hits", strips, { rows: hits, name: t("Share of hits"), keys, shares: true }, hasHits),
    draw("times", strips, { rows: times, name: t("CPU seconds") }, true),
  ]);
}
