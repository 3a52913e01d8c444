// A network in which each unit is a small picture of its own output over the input space.

import { runOf } from "../drawing/catalogue.js";
import { svg } from "../drawing/elements.js";
import { byLayer, frameOf, margins, opposed, signedOutput, unitNames } from "../drawing/layers.js";
import { label, sheet, signOf } from "../drawing/marks.js";
import { largest, number } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { regions } from "./boundary.js";

const NAME = 20; // pixels under a unit
const RAMPS = [
  [-1, 1, -1, 1],
  [-1, -1, 1, 1],
]; // the corners of the pictures of x₁ and x₂

/** For each layer and unit, values within [−1, 1]: a lattice, or a row of them for one input. */
function outputsOf({ scene, model }, frame) {
  const { sizes } = scene;
  const units = frame.units.map((unit) => signedOutput(unit, model.hidden));
  const hidden = sizes.slice(1, -1).map((count) => units.splice(0, count));
  if (frame.field) return [RAMPS, ...hidden, frame.field.map((y) => margins([y])[1])];
  const { low, span } = model.encoder.target;
  const curve = frame.curve.map((y) => (2 * (y - low)) / span - 1);
  return [[[-1, 1]], ...hidden, Array(sizes.at(-1)).fill(curve)];
}

function trace(values, place) {
  const point = (value, i) =>
    place(i / (values.length - 1), 0.5 + 0.4 * Math.min(Math.max(value, -1.2), 1.2));
  return svg("path", { class: "curve", d: `M${values.map(point).join("L")}` });
}

export default async function unitMaps(props) {
  await loadPlot();
  const [run, frame] = [runOf(props), frameOf(props)];
  const { sizes } = run.scene;
  const outputs = outputsOf(run, { units: [], ...frame });
  const names = unitNames(sizes);
  const width = Math.min(props.width, 170 * sizes.length);
  const tallest = Math.max(...sizes);
  const side = Math.floor(
    Math.max(Math.min(width / sizes.length / 1.8, 380 / tallest - NAME, 68), 34),
  );
  const pitch = side + NAME + (tallest > 5 ? 2 : 8);
  const height = Math.max(tallest * pitch, props.height ?? 0);
  const corner = (l, i) => [
    2 + (l * (width - side - 4)) / (sizes.length - 1),
    2 + height / 2 + (i - sizes[l] / 2) * pitch,
  ];
  // One scale for the whole run, so that a wire thickens as its weight grows.
  const scale = Math.max(largest(run.frames.at(-1).weights), largest(frame.weights), 1);
  const thickest = frame.weights.length > 60 ? 2.6 : 5;
  const apart = (...units) => props.chosen && !units.includes(props.chosen);

  const wire = (gap, to) => (weight, from) => {
    const [[x1, y1], [x2, y2]] = [corner(gap, from), corner(gap + 1, to)];
    const [start, middle] = [y1 + side / 2, (x1 + side + x2) / 2];
    const end = y2 + side * (0.2 + (0.6 * (from + 0.5)) / sizes[gap]);
    const [source, sink] = [names[gap][from], names[gap + 1][to]];
    const look = {
      class: `link ${signOf(weight)} ${apart(source, sink) ? "faded" : ""}`,
      d: `M${x1 + side} ${start}C${middle} ${start} ${middle} ${end} ${x2} ${end}`,
      "stroke-width": 0.4 + (thickest * Math.abs(weight)) / scale,
    };
    return svg("path", look, svg("title", {}, `${source} → ${sink}: ${number(weight)}`));
  };
  const unit = (l) => (values, i) => {
    const [x, y] = corner(l, i);
    const place = (a, b) => [x + a * side, y + (1 - b) * side];
    const box = { x, y, width: side, height: side };
    const name = names[l][i];
    return svg(
      "g",
      {
        class: name === props.chosen ? "unit-map chosen" : "unit-map",
        "data-unit": l ? name : null,
      },
      svg("rect", { ...box, fill: "var(--card)" }),
      frame.field ? regions(opposed(values), place, 0.2) : trace(values, place),
      svg("rect", { ...box, class: "rim", rx: 2 }),
      label(x + side / 2, y + side + 9, name),
    );
  };
  return sheet(
    width,
    height + 4,
    byLayer(frame.weights, sizes).map((rows, gap) =>
      rows.map((row, to) => row.slice(0, -1).map(wire(gap, to))),
    ),
    outputs.map((layer, l) => layer.map(unit(l))),
  );
}
