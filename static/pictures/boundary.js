// What a network, or one of its hidden units, answers all over the plane, with the data on top.

import { runOf } from "../drawing/catalogue.js";
import { tints, zeroLine } from "../drawing/contours.js";
import { html, svg } from "../drawing/elements.js";
import { frameOf, margins, opposed, signedOutput } from "../drawing/layers.js";
import { legend, seriesColour } from "../drawing/marks.js";
import { subscript } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import plane from "./plane.js";

/** One tinted region for each class, as `margins` gives them. */
export function regions(sides, place, opacity) {
  const colour = (i) =>
    sides.length === 2 ? `var(--${i ? "positive" : "negative"})` : seriesColour(i);
  return sides.map((values, i) => tints(values, place, colour(i), opacity));
}

export function splitLegend() {
  const dot = (style) =>
    svg("circle", { r: 4, stroke: "var(--muted)", "stroke-width": 1.5, ...style });
  return legend([
    { mark: dot({ fill: "var(--muted)" }), text: t("Training") },
    { mark: dot({ fill: "none" }), text: t("Validation") },
  ]);
}

/** The rows of both sides of the split. A numeric target is drawn as its low and high halves. */
function pointsOf({ scene, model }) {
  const { classes } = scene;
  const { low, span } = model.encoder.target;
  const kindOf = (y) =>
    classes.length > 2 ? classes[y] : classes.length ? y : +(y > low + span / 2);
  return Object.entries(scene.points).flatMap(([side, { x, y }]) =>
    x.map(([a, b], i) => ({ x: a, y: b, class: kindOf(y[i]), hollow: side !== "train" })),
  );
}

function ring([cx, cy]) {
  const circle = (stroke, width) =>
    svg("circle", { cx, cy, r: 9, fill: "none", stroke, "stroke-width": width });
  return [circle("var(--card)", 5.5), circle("var(--ink)", 2.5)];
}

/** Covers the plane, and tells the coordinates of a click on it. */
function target([[x0, x1], [y0, y1]], at, onPick) {
  const [[x, y], [right, bottom]] = [at(x0, y1), at(x1, y0)];
  const size = { width: right - x, height: bottom - y };
  const cover = svg("rect", { x, y, ...size, fill: "transparent", cursor: "crosshair" });
  cover.addEventListener("pointerup", ({ clientX, clientY }) => {
    const box = cover.getBoundingClientRect();
    const [across, up] = [(clientX - box.left) / box.width, (box.bottom - clientY) / box.height];
    onPick([x0 + across * (x1 - x0), y0 + up * (y1 - y0)]);
  });
  return cover;
}

export default async function boundary(props) {
  await loadPlot();
  const [run, frame] = [runOf(props), frameOf(props)];
  const { extent, classes, inputs, points } = run.scene;
  const [x, y] = extent;
  const unit = frame.units?.[props.unit];
  const sides = unit ? opposed(signedOutput(unit, run.model.hidden)) : margins(frame.field);
  const under = (at) => {
    const place = (a, b) => at(x[0] + a * (x[1] - x[0]), y[0] + b * (y[1] - y[0]));
    const lines = sides.slice(1).map((values) => zeroLine(values, place, "boundary"));
    return [regions(sides, place, 0.07), lines];
  };
  const over = (at) => [
    props.marked && ring(at(...props.marked)),
    props.onPick && target(extent, at, props.onPick),
  ];
  const halves = classes.length ? classes : [t("Low"), t("High")];
  const drawn = plane({
    ...{ x, y, under, over, width: props.width, shape: 1 },
    names: inputs.map((name) => name.replace(/^x(\d)$/, (_, i) => `x${subscript(i)}`)),
    points: pointsOf(run),
    kinds: classes.length > 2 ? classes : [0, 1],
    classes: classes.length > 2 ? {} : halves,
  });
  return html("div", {}, drawn, points.validation && splitLegend());
}
