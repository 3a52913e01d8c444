// What the pictures of a multilayer network's run share.

import { runOf } from "./catalogue.js";
import { unpacked } from "./grid.js";
import { largest, subscript } from "./numbers.js";

/** `frame` is an index, and the last frame by default. */
export const frameOf = (props) => runOf(props).frames.at(props.frame ?? -1);

/** A flat vector as `[gap][to]` rows, each with its bias last. */
export function byLayer(flat, sizes) {
  let next = 0;
  const row = (inputs) => flat.slice(next, (next += inputs + 1));
  return sizes.slice(1).map((units, gap) => Array.from({ length: units }, () => row(sizes[gap])));
}

/** x₁, x₂; then h₁, h₂, … through all the hidden layers; then y, or y₁, y₂, … */
export function unitNames(sizes) {
  let hidden = 0;
  const name = (layer, index) => {
    if (layer > 0 && layer < sizes.length - 1) return `h${subscript(++hidden)}`;
    return (layer ? "y" : "x") + (sizes[layer] > 1 ? subscript(index + 1) : "");
  };
  return sizes.map((units, layer) => Array.from({ length: units }, (_, i) => name(layer, i)));
}

/** A packed picture of a unit's output, with the range of its activation brought to [−1, 1]. */
export function signedOutput(packed, activation) {
  const values = unpacked(packed);
  if (activation === "sigmoid") return values.map((y) => 2 * y - 1);
  const reach = activation === "tanh" ? 1 : largest(values) || 1;
  return values.map((y) => y / reach);
}

/** For each class, by how much it wins at each point. A number has its low and high halves. */
export function margins(field) {
  const outputs = field.map(unpacked);
  if (outputs.length === 1) return [-1, 1].map((sign) => outputs[0].map((y) => sign * (2 * y - 1)));
  const rival = (own, i) => largest(outputs.filter((other) => other !== own).map((y) => y[i]));
  return outputs.map((own) => own.map((y, i) => y - rival(own, i)));
}

export const opposed = (values) => [values.map((value) => -value), values];
