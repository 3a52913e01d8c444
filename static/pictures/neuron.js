// One neuron: inputs, weights, the sum, the activation and the output.

import { runOf } from "../drawing/catalogue.js";
import { svg } from "../drawing/elements.js";
import { arrow, between, label, sheet, tag, unit, wire } from "../drawing/marks.js";
import { largest, shown, subscript } from "../drawing/numbers.js";

const RADIUS = 20;
const PITCH = 52;

// Each function's outline, in a box of 24 by 20 around the origin.
const OUTLINES = {
  step: "M-12 9H0V-9H12",
  ramp: "M-12 9H-5L5 -9H12",
  sigmoid: "M-12 9C4 9 -4 -9 12 -9",
  tanh: "M-12 9C7 9 -7 -9 12 -9",
  identity: "M-10 10L10 -10",
};

function fromRun(run) {
  if (!run) return {};
  const { inputs, weights, bias, function: activation } = run.scene;
  return { inputs, weights, bias, activation, net: run.summary.net, output: run.summary.output };
}

export default function neuron(props) {
  const {
    inputs = 3,
    weights,
    bias = "b",
    activation,
    net,
    output,
  } = {
    ...fromRun(runOf(props)),
    ...props,
  };
  const values = Array.isArray(inputs) ? inputs : Array(inputs).fill(null);
  const sources = values.map((value, i) => ({
    name: `x${subscript(i + 1)}`,
    value,
    weight: weights?.[i] ?? `w${subscript(i + 1)}`,
  }));
  if (bias !== null) sources.push({ value: 1, weight: bias, constant: true });

  const [width, height] = [Math.min(props.width, 520), Math.max(sources.length * PITCH, 120)];
  const middle = height / 2;
  const left = values[0] === null ? RADIUS + 2 : RADIUS + 28;
  const end = width - RADIUS - 2;
  const stride = Math.max(58, width * 0.2);
  const [sum, box] = [[end - 2 * stride, middle], end - stride];
  const place = (i) => [left, middle + (i - (sources.length - 1) / 2) * PITCH];
  const scale = largest(sources.map(({ weight }) => weight));
  const netText = net === undefined ? "v" : `v = ${shown(net)}`;

  return sheet(
    width,
    height,
    sources.map(({ weight }, i) => wire(place(i), sum, RADIUS, weight, scale)),
    sources.map(({ weight }, i) => tag(between(place(i), sum, 0.42), weight)),
    sources.map((source, i) =>
      svg(
        "g",
        { class: source.constant && "constant" },
        unit(place(i), RADIUS, { ...source, side: "left" }),
      ),
    ),
    svg(
      "g",
      { class: "stage" },
      svg("circle", { cx: sum[0], cy: middle, r: RADIUS }),
      label(...sum, "Σ", "sum"),
    ),
    arrow([sum[0] + RADIUS + 2, middle], [box - RADIUS - 1, middle]),
    label(sum[0] + stride / 2, middle + RADIUS + 15, netText, "note"),
    svg(
      "g",
      { class: "stage", transform: `translate(${box} ${middle})` },
      svg("rect", { x: -19, y: -19, width: 38, height: 38, rx: 8 }),
      activation ? svg("path", { d: OUTLINES[activation] }) : label(0, -2, "φ"),
      activation && label(0, -RADIUS - 14, "φ"),
    ),
    arrow([box + RADIUS + 1, middle], [end - RADIUS - 2, middle]),
    unit([end, middle], RADIUS, { name: "y", value: output }),
  );
}
