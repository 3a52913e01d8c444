// Lines against a common axis, with their numbers in a table.

import { runOf } from "../drawing/catalogue.js";
import { html, svg, table } from "../drawing/elements.js";
import { legend, seriesColour } from "../drawing/marks.js";
import { number } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t, words } from "../i18n.js";

const DASHES = [null, "6 4", "2 3", "10 3 2 3"];
const MOST_ROWS = 60;
const MOST_DOTS = 40;

function lineOf(series, props, index) {
  const curves = Array.isArray(series.y) ? {} : runOf({ ...props, ...series }).curves;
  const y = curves[series.y] ?? series.y;
  const x = series.x ?? curves.step ?? y.map((_, i) => i + 1);
  return {
    name: words(series.label ?? props.names?.[1]),
    points: y.map((value, i) => [x[i], value]),
    level: series.level,
    style: series.level
      ? { stroke: "var(--edge)", strokeDasharray: DASHES[2] }
      : { stroke: seriesColour(index), strokeDasharray: DASHES[index % DASHES.length] },
  };
}

function numbersOf(lines, steps, name) {
  const stride = Math.ceil(steps.length / MOST_ROWS);
  const columns = lines.map(({ points }) => new Map(points));
  const rows = steps
    .filter((_, i) => i % stride === 0 || i === steps.length - 1)
    .map((x) => [number(x, 4), ...columns.map((y) => (y.has(x) ? number(y.get(x), 4) : "–"))]);
  return html(
    "details",
    { class: "picture-data" },
    html("summary", {}, t("The numbers in this chart")),
    table([name, ...lines.map((line) => line.name)], rows),
  );
}

export default async function curves(props) {
  const Plot = await loadPlot();
  const { upTo = Infinity, log = false } = props;
  const [across, up] = (props.names ?? [t("Step"), ""]).map(words);
  const lines = props.series.map((series, index) => lineOf(series, props, index));
  const all = lines.flatMap((line) => line.points);
  const steps = [...new Set(all.map(([x]) => x))].sort((a, b) => a - b);
  const width = Math.min(props.width, 640);
  const height = props.height ?? Math.max(Math.round(width * 0.45), 190);
  // A count has no ticks between whole numbers.
  const axis = (label, i) => {
    const whole = all.every((point) => Number.isInteger(point[i]));
    const tickFormat = (value) => (whole && !Number.isInteger(value) ? "" : number(value, 4));
    return { label, labelArrow: "none", tickSize: 0, tickPadding: 8, tickFormat };
  };
  const draw = ({ points, style, level }) => {
    if (level) return Plot.line(points, style);
    const played = points.filter(([x]) => x <= upTo);
    return [
      Plot.line(points, { ...style, strokeOpacity: 0.2 }),
      Plot.line(played, { ...style, strokeWidth: 2.25 }),
      (props.dots ?? points.length <= MOST_DOTS) ? Plot.dot(played, { fill: style.stroke, r: 3.5 }) : null,
    ];
  };
  const { flag } = props;
  const flagged = flag && [
    Plot.dot([[flag.x, flag.y]], { r: 6, stroke: "var(--ink)", strokeWidth: 2 }),
    Plot.text([[flag.x, flag.y]], { text: [words(flag.label)], dy: -16, fill: "var(--ink)" }),
  ];
  const chart = Plot.plot({
    width,
    height,
    marginTop: 28,
    marginBottom: 42,
    marginLeft: 44,
    style: { fontSize: "13px", fontFamily: "var(--sans)", color: "var(--muted)" },
    x: { ...axis(across, 0), ticks: width / 70, inset: 6 },
    y: {
      ...axis(up, 1),
      ticks: 4,
      grid: true,
      nice: true,
      ...(log ? { type: "log" } : { zero: true }),
    },
    marks: [log ? null : Plot.ruleY([0], { stroke: "var(--edge)" }), lines.map(draw), flagged],
  });
  chart.setAttribute("aria-hidden", "true");
  const entry = ({ name, style }) => ({
    text: name,
    mark: svg("path", {
      d: "M-11 0H11",
      stroke: style.stroke,
      "stroke-width": 2.25,
      "stroke-dasharray": style.strokeDasharray,
    }),
  });
  return html(
    "div",
    {},
    chart,
    lines.length > 1 && legend(lines.map(entry)),
    numbersOf(lines, steps, across),
  );
}
