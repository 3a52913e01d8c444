// Named rows along one axis. Each holds single observations, or estimates with their intervals.

import { html, svg, table } from "../drawing/elements.js";
import { legend, seriesColour } from "../drawing/marks.js";
import { number, percent } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t, words } from "../i18n.js";

const PITCH = 46;
const MEAN = { stroke: "var(--ink)", strokeWidth: 2 };
const GOLDEN = 0.618034; // spreads the dots of a row evenly, and always in the same way

const keyMark = (index) =>
  index
    ? svg("rect", { x: -4, y: -4, width: 8, height: 8, fill: seriesColour(index) })
    : svg("circle", { r: 4.5, fill: seriesColour(index) });

function numbersOf(rows, heading, keys, written) {
  const cell = (estimate) => {
    if (!estimate) return "–";
    const { value, low, high } = estimate;
    return written(value) + (Number.isFinite(low) ? ` [${written(low)}; ${written(high)}]` : "");
  };
  const dots = (row) => row.dots.map(({ value, cross }) => written(value) + (cross ? "×" : ""));
  const cells = (row) => (row.dots ? [dots(row).join("; ")] : row.estimates.map(cell));
  return html(
    "details",
    { class: "picture-data" },
    html("summary", {}, t("The numbers in this chart")),
    table(
      [heading ? words(heading) : t("Configuration"), ...keys],
      rows.map((row) => [words(row.label), ...cells(row)]),
    ),
  );
}

export default async function strips(props) {
  const { rows, name, heading, keys = [], shares = false, width: room } = props;
  const Plot = await loadPlot();
  const written = shares ? percent : (value) => number(value, 4);
  const held = (value) => (shares ? Math.min(Math.max(value, 0), 1) : value);
  const width = Math.min(room, 640);
  const dots = rows.flatMap((row, i) =>
    (row.dots ?? []).map((dot, k) => ({ ...dot, y: i + 0.5 + 0.36 * ((k * GOLDEN) % 1) })),
  );
  const estimates = rows.flatMap((row, i) =>
    (row.estimates ?? []).flatMap((e, key) => (e ? { ...e, key, y: i + 0.55 + 0.26 * key } : [])),
  );
  const means = rows.flatMap((row, i) => (Number.isFinite(row.mean) ? { x: row.mean, i } : []));
  const colour = ({ key }) => seriesColour(key);
  const at = { x: "value", y: "y" };
  const chart = Plot.plot({
    width,
    height: rows.length * PITCH + 46,
    margin: 4,
    marginBottom: 42,
    style: { fontSize: "13px", fontFamily: "var(--sans)", color: "var(--muted)" },
    x: {
      label: words(name),
      labelArrow: "none",
      tickSize: 0,
      tickPadding: 8,
      tickFormat: written,
      ticks: width / 90,
      grid: true,
      inset: 16,
      zero: !shares,
    },
    y: { domain: [rows.length, 0], axis: null },
    marks: [
      Plot.ruleY([...rows.keys(), rows.length], { stroke: "var(--rule)" }),
      Plot.text(rows, {
        y: (_, i) => i + 0.23,
        text: (row) => words(row.label),
        frameAnchor: "left",
        fill: "var(--ink)",
      }),
      Plot.dot(dots, { ...at, filter: (d) => !d.cross, fill: seriesColour(0), fillOpacity: 0.6 }),
      Plot.dot(dots, { ...at, filter: "cross", symbol: "times", stroke: "var(--wrong)" }),
      Plot.ruleX(means, { x: "x", y1: (m) => m.i + 0.42, y2: (m) => m.i + 0.94, ...MEAN }),
      Plot.ruleY(estimates, {
        y: "y",
        x1: (e) => held(e.low ?? e.value),
        x2: (e) => held(e.high ?? e.value),
        stroke: colour,
        strokeWidth: 2,
      }),
      Plot.dot(estimates, { ...at, r: 4, fill: colour, symbol: (e) => (e.key ? "square" : "circle") }),
    ],
  });
  chart.setAttribute("aria-hidden", "true");
  const names = keys.map(words);
  return html(
    "div",
    {},
    chart,
    names.length > 1 && legend(names.map((text, index) => ({ text, mark: keyMark(index) }))),
    numbersOf(rows, heading, names.length ? names : [words(name)], written),
  );
}
