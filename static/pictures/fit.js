// The curve that a network with one input draws through its data.

import { axes } from "../drawing/axes.js";
import { runOf } from "../drawing/catalogue.js";
import { html, svg } from "../drawing/elements.js";
import { frameOf } from "../drawing/layers.js";
import { sheet } from "../drawing/marks.js";
import { splitLegend } from "./boundary.js";

export default function fit(props) {
  const { extent, points, inputs, target } = runOf(props).scene;
  const { curve } = frameOf(props);
  const width = Math.min(props.width, 460);
  const height = props.height ?? Math.max(Math.round(width * 0.8), 210);
  const targets = Object.values(points).flatMap((side) => side.y);
  const [low, high] = [Math.min(...targets), Math.max(...targets)];
  const room = (high - low) * 0.2 || 1;
  const [x, y] = [extent[0], [low - room, high + room]];
  const { at, marks } = axes({ width, height, x, y, names: [inputs[0], target] });
  const along = (value, i) =>
    at(x[0] + (i * (x[1] - x[0])) / (curve.length - 1), Math.min(Math.max(value, y[0]), y[1]));
  const dots = Object.entries(points).map(([side, rows]) =>
    rows.x.map(([a], i) => {
      const [cx, cy] = at(a, rows.y[i]);
      const fill = side === "train" ? "var(--ink)" : "var(--card)";
      return svg("circle", {
        cx,
        cy,
        r: props.dot ?? 3.25,
        fill,
        stroke: "var(--muted)",
        "stroke-width": 1.25,
      });
    }),
  );
  const line = svg("path", {
    class: "curve",
    style: props.colour && `stroke: ${props.colour}`,
    d: `M${curve.map(along).join("L")}`,
  });
  const guide =
    props.marked &&
    svg("path", {
      class: "guide",
      d: `M${at(props.marked[0], y[0])}L${at(props.marked[0], y[1])}`,
    });
  const drawn = sheet(width, height, marks, guide, dots, line);
  return html("div", {}, drawn, (props.legend ?? points.validation) && splitLegend());
}
