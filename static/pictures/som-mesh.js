// A self-organising map over its data: each unit sits at its weights, tied to its grid neighbours.

import { runOf } from "../drawing/catalogue.js";
import { html, svg } from "../drawing/elements.js";
import { unpacked } from "../drawing/grid.js";
import { arrow, label } from "../drawing/marks.js";
import { scatter, unscaled } from "../drawing/scatter.js";
import plane from "./plane.js";

const MOST_DOTTED = 225; // units

const dots = (places, colour, size, opacity = 1) =>
  svg("path", {
    d: places.map((place) => `M${place}h0`).join(""),
    stroke: colour,
    "stroke-width": size,
    "stroke-linecap": "round",
    opacity,
  });

function unitsOf({ model }, frame) {
  if (frame.weights) return frame.weights;
  const offsets = unpacked(frame.mesh);
  const pair = (_, i) => unscaled(model, [offsets[2 * i] + 0.5, offsets[2 * i + 1] + 0.5]);
  return Array.from({ length: offsets.length / 2 }, pair);
}

function net(places, columns) {
  const ties = places.flatMap((place, i) =>
    [(i + 1) % columns && places[i + 1], places[i + columns]]
      .filter(Boolean)
      .map((other) => `M${place}L${other}`),
  );
  const few = places.length <= MOST_DOTTED;
  return [
    svg("path", { d: ties.join(""), stroke: "var(--ink)", "stroke-width": few ? 0.9 : 0.55 }),
    few && dots(places, "var(--ink)", 4),
  ];
}

function example({ x, moves: [winner] }, model, at) {
  const [row, from] = [x, winner.w].map((point) => at(...unscaled(model, point)));
  const far = Math.hypot(row[0] - from[0], row[1] - from[1]) > 16;
  return [
    far && svg("g", { style: "color: var(--series-4)" }, arrow(from, row, "", 2)),
    dots([from], "var(--series-4)", 9),
    svg("circle", { class: "guide", cx: row[0], cy: row[1], r: 7 }),
    label(row[0] + 14, row[1] - 12, "x", "reading"),
  ];
}

/** With no axes, so that many moments fit on one line. */
function thumbnail({ x, y, points, unlabelled }, width, over) {
  const at = (a, b) => [(100 * (a - x[0])) / (x[1] - x[0]), (100 * (y[1] - b)) / (y[1] - y[0])];
  const place = (a, b) => at(a, b).map((share) => (share * width) / 100);
  const cloud = [...points, ...unlabelled].map((point) => place(point.x, point.y));
  const box = { width, height: width, viewBox: `0 0 ${width} ${width}`, "aria-hidden": "true" };
  return html("div", {}, svg("svg", box, dots(cloud, "var(--series-1)", 3, 0.45), over(place)));
}

export default function somMesh(props) {
  const run = runOf(props);
  const { scene, frames, model } = run;
  const frame = frames.find(({ step }) => step === props.step) ?? frames.at(-1);
  const rows = scatter(run, scene.points, scene.classes);
  const over = (at) => [
    net(
      unitsOf(run, frame).map((unit) => at(...unit)),
      scene.grid[1],
    ),
    props.example && example(frame.example, model, at),
  ];
  if (props.bare) return thumbnail(rows, Math.min(props.width, 200), over);
  const under = (at) =>
    dots(
      rows.unlabelled.map(({ x, y }) => at(x, y)),
      "var(--series-1)",
      4,
      0.45,
    );
  return plane({ ...rows, width: props.width, pointSize: 0.5, under, over });
}
