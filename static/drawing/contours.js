// A square lattice of values as stacked tints and a level line. Await `loadPlot()` first, for d3.

import { svg } from "./elements.js";

const STEPS = [0, 0.2, 0.4, 0.6, 0.8];

/** The rings around values of at least `level`, in shares of the lattice's side. */
function ringsAt(values, level) {
  const side = Math.sqrt(values.length);
  const { coordinates } = window.d3.contours().size([side, side]).contour(values, level);
  const share = (position) => Math.min(Math.max((position - 0.5) / (side - 1), 0), 1);
  return coordinates.flat().map((ring) => ring.map((point) => point.map(share)));
}

const written = (point) => point.map((pixels) => pixels.toFixed(1)).join();

/** Deeper in `colour` as the values go from 0 to 1. `place(a, b)` puts two shares on the sheet. */
export function tints(values, place, colour, opacity) {
  const outline = (ring) => `M${ring.map((point) => written(place(...point))).join("L")}Z`;
  const tint = (level) => {
    const d = ringsAt(values, level).map(outline).join("");
    return d ? svg("path", { d, fill: colour, "fill-opacity": opacity }) : null;
  };
  return STEPS.map(tint);
}

/** Where the values cross 0, without the stretches that only follow the lattice's edge. */
export function zeroLine(values, place, style) {
  const alongEdge = (a, b) => a.some((share, i) => share % 1 === 0 && share === b[i]);
  const stroke = (point, i, ring) =>
    (i && !alongEdge(point, ring[i - 1]) ? "L" : "M") + written(place(...point));
  const strokes = ringsAt(values, 0).flatMap((ring) => ring.map(stroke));
  return svg("path", { class: style, fill: "none", d: strokes.join("") });
}
