// The formulas of backpropagation, with one pattern's numbers in them.

import { html } from "../../drawing/elements.js";
import { byLayer, unitNames } from "../../drawing/layers.js";
import { number, term } from "../../drawing/numbers.js";
import { equation, products } from "../shell/formula.js";

const FUNCTIONS = {
  sigmoid: (v) => `1 / (1 + e^{${number(-v, 4)}})`,
  tanh: (v) => `tanh(${number(v, 4)})`,
  identity: () => "v",
};
const SLOPES = {
  sigmoid: (y) => `·${term(y, 4)}·(1 − ${term(y, 4)})`,
  tanh: (y) => `·(1 − ${term(y, 4)}²)`,
  identity: () => "·1",
};

const together = (...lines) => html("div", { class: "unit-working" }, lines);

export const activationOf = ({ sizes, hidden, output }, layer) =>
  layer === sizes.length - 1 ? output : hidden;

/** `pass` has the `nets` and `outputs` that the `weights` give. One entry for each unit. */
export function forwardWorking(model, weights, pass, layer) {
  const names = unitNames(model.sizes)[layer];
  return byLayer(weights, model.sizes)[layer - 1].map((row, j) => {
    const net = pass.nets[layer - 1][j];
    const sum = `${products(row.slice(0, -1), pass.outputs[layer - 1])} + ${term(row.at(-1), 4)}`;
    const applied = FUNCTIONS[activationOf(model, layer)](net);
    return together(
      equation("v", sum, number(net, 4)),
      equation(names[j], applied, number(pass.outputs[layer][j], 4)),
    );
  });
}

export function deltaWorking(model, update, layer) {
  const onward = byLayer(update.weights, model.sizes)[layer];
  const blame = (y, j) =>
    onward
      ? onward.map((row, k) => `${term(update.deltas[layer][k], 5)}·${term(row[j], 4)}`).join(" + ")
      : `${number(update.d[j], 4)} − ${term(y, 4)}`;
  return unitNames(model.sizes)[layer].map((name, j) => {
    const y = update.outputs[layer][j];
    const sum = onward?.length === 1 ? blame(y, j) : `(${blame(y, j)})`;
    const product = `${sum}${SLOPES[activationOf(model, layer)](y)}`;
    return together(equation(`δ(${name})`, product, number(update.deltas[layer - 1][j], 5)));
  });
}

/** For the weights that enter one unit. */
export function updateWorking({ sizes }, spec, update, layer, j) {
  const names = unitNames(sizes);
  const [before, last, change, after] = ["weights", "last_change", "change", "after"].map(
    (key) => byLayer(update[key], sizes)[layer - 1][j],
  );
  const push = `${number(spec.learning_rate, 4)}·${term(update.deltas[layer - 1][j], 5)}`;
  return [...update.outputs[layer - 1], 1].map((x, i) => {
    const source = names[layer - 1][i];
    const name = source ? `w(${source}→${names[layer][j]})` : `b(${names[layer][j]})`;
    const carried = spec.momentum ? ` + ${number(spec.momentum, 4)}·${term(last[i], 5)}` : "";
    return together(
      equation(`Δ${name[0]}`, `${push}·${term(x, 4)}${carried}`, number(change[i], 5)),
      equation(name, `${number(before[i], 4)} + ${term(change[i], 5)}`, number(after[i], 4)),
    );
  });
}
