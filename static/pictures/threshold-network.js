// The network of a `threshold` run, at rest or answering one row of its truth table.

import { runOf } from "../drawing/catalogue.js";
import { subscript } from "../drawing/numbers.js";
import network from "./network.js";

export default function thresholdNetwork(props) {
  const { hidden, output, table } = runOf(props).scene;
  const row = table[props.row];
  const state = (label, value, threshold) => ({ label, value, threshold, lit: value === 1 });
  const inputs = [0, 1].map((i) => state(`x${subscript(i + 1)}`, row?.inputs[i]));
  const middle = hidden.map(({ threshold }, i) =>
    state(`h${subscript(i + 1)}`, row?.hidden[i].output, threshold),
  );
  const filled = (layer) => layer.length > 0;
  return network({
    width: props.width,
    layers: [inputs, middle, [state("y", row?.output, output.threshold)]].filter(filled),
    weights: [hidden.map((unit) => unit.weights), [output.weights]].filter(filled),
  });
}
