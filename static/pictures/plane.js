// Points by class on a plane, and the lines w₁·x₁ + w₂·x₂ + b = 0 that divide it.

import { MARGIN, axes } from "../drawing/axes.js";
import { html, svg } from "../drawing/elements.js";
import { arrow, between, label, legend, seriesColour, sheet } from "../drawing/marks.js";
import { number } from "../drawing/numbers.js";
import { words } from "../i18n.js";

const SHAPES = [
  "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  "M-6-6h12v12h-12z",
  "M0-8l8 14h-16z",
  "M0-8l8 8l-8 8l-8-8z",
];

/** The part of a polygon where `net` is not negative, and the points at which the cut meets it. */
function cut(corners, net) {
  const [side, ends] = [[], []];
  corners.forEach((corner, i) => {
    const next = corners[(i + 1) % corners.length];
    const [here, there] = [net(corner), net(next)];
    if (here >= 0) side.push(corner);
    if (here >= 0 !== there >= 0) {
      ends.push(between(corner, next, here / (here - there)));
      side.push(ends.at(-1));
    }
  });
  return { side, ends };
}

function boundary(line, corners, at) {
  const [w1, w2] = line.weights;
  const net = ([x, y]) => w1 * x + w2 * y + (line.bias ?? 0) - (line.threshold ?? 0);
  const onSheet = (points) => points.map((point) => at(...point));
  const half = (sign, style) =>
    svg("polygon", {
      class: `half ${style}`,
      points: onSheet(cut(corners, (p) => sign * net(p)).side),
    });
  const shading = line.shade && [
    line.shade !== "silent" && half(1, "positive"),
    line.shade !== "firing" && half(-1, "negative"),
  ];
  const ends = onSheet(cut(corners, net).ends);
  if (ends.length < 2) return { shading };

  const foot = between(...ends, 0.5);
  const [origin, tip] = [at(0, 0), at(w1, w2)];
  const length = Math.hypot(tip[0] - origin[0], tip[1] - origin[1]);
  const along = (from, pixels) => from.map((v, i) => v + ((tip[i] - origin[i]) * pixels) / length);
  const marks = [
    svg("path", {
      class: line.dashed ? "boundary dashed" : "boundary",
      d: `M${ends[0]}L${ends[1]}`,
    }),
    line.arrow && [
      arrow(foot, along(foot, 34), "ink", 2),
      label(...along(between(...ends, 0.55), 26), "w"),
    ],
    line.label && label(...along(between(...ends, 0.2), 13), words(line.label), "reading"),
  ];
  return { shading, marks };
}

/** Numbers are signed classes, with 0 as negative; names take the colours of series. */
export function markOf(kind, kinds, hollow = false) {
  const index = typeof kind === "number" ? Number(kind <= 0) : kinds.indexOf(kind);
  const colour =
    typeof kind === "number" ? `var(--${index ? "negative" : "positive"})` : seriesColour(index);
  const look = hollow ? { class: "hollow", stroke: colour } : { class: "point", fill: colour };
  return svg("path", { d: SHAPES[index % SHAPES.length], ...look });
}

export default function plane(props) {
  const {
    x = [-0.5, 1.5],
    y = x,
    points = [],
    lines = [],
    names = ["x₁", "x₂"],
    classes = {},
  } = props;
  const width = Math.min(props.width, props.size ?? 380);
  const shape = props.shape ?? Math.min(Math.max((y[1] - y[0]) / (x[1] - x[0]), 0.5), 1.25);
  const height = (width - MARGIN.left - MARGIN.right) * shape + MARGIN.top + MARGIN.bottom;
  const { at, marks } = axes({ width, height, x, y, names: names.map(words) });
  const corners = [
    [x[0], y[0]],
    [x[1], y[0]],
    [x[1], y[1]],
    [x[0], y[1]],
  ];
  const boundaries = lines.map((line) => boundary(line, corners, at));
  const kinds = props.kinds ?? [...new Set(points.map((point) => point.class ?? 1))];
  const size = props.pointSize ?? (points.length > 40 ? 0.6 : 1);
  const drawPoint = (point) =>
    svg(
      "g",
      { transform: `translate(${at(point.x, point.y)})` },
      svg("g", { transform: `scale(${size})` }, markOf(point.class ?? 1, kinds, point.hollow)),
      point.label && label(0, -18, words(point.label), "reading"),
    );
  const nameOf = (kind) => words(classes[kind] ?? (typeof kind === "number" ? number(kind) : kind));
  return html(
    "div",
    {},
    sheet(
      width,
      height,
      boundaries.map((b) => b.shading),
      marks,
      boundaries.map((b) => b.marks),
      props.under?.(at),
      points.map(drawPoint),
      props.over?.(at),
    ),
    kinds.length > 1 &&
      legend(kinds.map((kind) => ({ mark: markOf(kind, kinds), text: nameOf(kind) }))),
  );
}
