// The activation function of a `neuron` run, and where its net input falls on it.

import { axes } from "../drawing/axes.js";
import { runOf } from "../drawing/catalogue.js";
import { svg } from "../drawing/elements.js";
import { label, sheet } from "../drawing/marks.js";
import { number } from "../drawing/numbers.js";

function marker(at, net, output) {
  const [[x, y], [x0, y0]] = [at(net, output), at(0, 0)];
  return [
    svg("path", { class: "guide", d: `M${x} ${y0}V${y}H${x0}` }),
    svg("circle", { class: "marker", cx: x, cy: y, r: 5.5 }),
    label(x - 8, y - 14, number(output, 3), "reading end"),
  ];
}

export default function activation(props) {
  const { scene, summary } = runOf(props);
  const { net, output } = scene.activation;
  const width = Math.min(props.width, 420);
  const height = Math.max(Math.round(width * 0.62), 160);
  const [low, high] = [Math.min(...output, 0), Math.max(...output, 1)];
  const room = (high - low) * 0.15;
  const { at, marks } = axes({
    width,
    height,
    x: [net[0], net.at(-1)],
    y: props.y ?? [low - room, high + room],
    names: ["v", "φ(v)"],
  });
  // The step jumps at 0: its line goes straight up there, not across to the next sample.
  const join = (i) => {
    const [x, y] = at(net[i], output[i]);
    return scene.function === "step" ? `H${x}V${y}` : `L${x} ${y}`;
  };
  const d = `M${at(net[0], output[0])}${net.map((_, i) => join(i)).join("")}`;
  const curve = svg("path", { class: "curve", d });
  return sheet(width, height, marks, curve, props.point && marker(at, summary.net, summary.output));
}
