// The contours of a `delta` run's error over two weights, and the path that the weights took.

import { runOf } from "../drawing/catalogue.js";
import { html, svg } from "../drawing/elements.js";
import { legend } from "../drawing/marks.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import plane from "./plane.js";

const LEVELS = 9;
const STAR = "M-5-5l10 10m0-10l-10 10";
const traced = new WeakMap();

/** Rings in the weights' own units. The levels are evenly spaced in a bowl's radius. */
function contours({ mse, extent }) {
  const [values, side] = [mse.flat(), mse.length];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const heights = values.map((value) => Math.sqrt((value - low) / (high - low || 1)));
  const levels = Array.from({ length: LEVELS }, (_, i) => ((i + 1) / (LEVELS + 1)) ** 1.4);
  const place = (cell, axis) => {
    const [from, to] = extent[axis];
    return from + (to - from) * Math.min(Math.max((cell - 0.5) / (side - 1), 0), 1);
  };
  const bands = window.d3.contours().size([side, side]).thresholds(levels)(heights);
  return bands.map((band) => band.coordinates.flat().map((ring) => ring.map((p) => p.map(place))));
}

export default async function errorSurface(props) {
  await loadPlot();
  const { scene, frames } = runOf(props);
  const { surface } = scene;
  if (!traced.has(surface)) traced.set(surface, contours(surface));
  const path = frames.slice(0, (props.frame ?? frames.length) + 1).map(({ weights }) => weights);
  const [x, y] = surface.extent;

  const under = (at) =>
    traced.get(surface).map((rings) => {
      const d = rings.map((ring) => `M${ring.map((point) => at(...point)).join("L")}z`).join("");
      return svg("path", { class: "contour", d });
    });
  const dot = ([cx, cy], r, style) => svg("circle", { class: style, cx, cy, r });
  const cross = (place) =>
    svg("path", { class: "boundary", d: STAR, transform: `translate(${place})` });
  // An inner sheet cuts off a path that leaves the frame.
  const over = (at) => {
    const [[left, top], [right, bottom]] = [at(x[0], y[1]), at(x[1], y[0])];
    const box = { x: left, y: top, width: right - left, height: bottom - top };
    const places = path.map(([first, second]) => at(first, second));
    return svg(
      "svg",
      { ...box, viewBox: Object.values(box).join(" "), style: "overflow: hidden" },
      surface.bottom && cross(at(...surface.bottom)),
      svg("polyline", { class: "descent", points: places }),
      places.map((place) => dot(place, 2.25, "footprint")),
      dot(places[0], 5, "origin"),
      dot(places.at(-1), 5, "marker"),
    );
  };
  const names = scene.sizes[0] === 1 ? ["w", "b"] : ["w₁", "w₂"];
  const entries = [
    { mark: dot([0, 0], 5, "origin"), text: t("Starting point") },
    surface.bottom && { mark: cross([0, 0]), text: t("Least error") },
  ];
  const sheet = plane({ width: props.width, x, y, names, under, over });
  return html("div", {}, sheet, legend(entries.filter(Boolean)));
}
