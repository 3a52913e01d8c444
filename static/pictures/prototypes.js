// LVQ's prototypes over the training rows, and the region that each class claims.

import { runOf } from "../drawing/catalogue.js";
import { svg } from "../drawing/elements.js";
import { unpacked } from "../drawing/grid.js";
import { label, seriesColour } from "../drawing/marks.js";
import { loadPlot } from "../drawing/plot.js";
import { scatter, unscaled } from "../drawing/scatter.js";
import plane, { markOf } from "./plane.js";

/** The server names the class at each point of a lattice; contours trace the borders between. */
function regions(frame, { extent, labels }, at) {
  const classes = unpacked(frame.regions).map(Math.round);
  const side = Math.sqrt(classes.length);
  const along = (value, i) => {
    const [low, high] = extent[i];
    return low + (high - low) * Math.min(Math.max((value - 0.5) / (side - 1), 0), 1);
  };
  return [...new Set(labels)].map((index) => {
    const data = classes.map((each) => Number(each === index));
    window.d3.blur2({ data, width: side }, 0.6);
    const { coordinates } = window.d3.contours().size([side, side]).contour(data, 0.5);
    const ring = (points) => `M${points.map((point) => at(...point.map(along))).join("L")}z`;
    const d = coordinates.flat().map(ring).join("");
    return svg("path", { d, fill: seriesColour(index), "fill-rule": "evenodd", opacity: 0.16 });
  });
}

function example({ example }, places, model, at) {
  const [row, winner] = [at(...unscaled(model, example.x)), at(...places[example.winner])];
  return [
    svg("path", { class: "guide", d: `M${row}L${winner}` }),
    svg("circle", { class: "guide", cx: row[0], cy: row[1], r: 8 }),
    label(row[0] + 14, row[1] - 12, "x", "reading"),
  ];
}

export default async function prototypes(props) {
  await loadPlot();
  const run = runOf(props);
  const { scene, frames, model } = run;
  const frame = frames.at(props.frame ?? -1);
  // Repulsion can drive a prototype far away; it is then drawn faintly, at the edge.
  const within = (value, i) => Math.min(Math.max(value, scene.extent[i][0]), scene.extent[i][1]);
  const places = frame.prototypes.map((point) => point.map(within));
  const prototype = (place, i) => {
    const away = places[i].some((value, axis) => value !== frame.prototypes[i][axis]);
    const mark = markOf(scene.classes[scene.labels[i]], scene.classes);
    mark.style.stroke = "var(--ink)";
    return svg(
      "g",
      { transform: `translate(${place}) scale(1.15)`, opacity: away ? 0.4 : 1 },
      mark,
    );
  };
  return plane({
    ...scatter(run, scene.points.train, scene.classes),
    width: props.width,
    pointSize: 0.45,
    under: (at) => regions(frame, scene, at),
    over: (at) => [
      props.example && example(frame, places, model, at),
      places.map((point, i) => prototype(at(...point), i)),
    ],
  });
}
