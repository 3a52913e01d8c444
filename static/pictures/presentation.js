// One pattern on its way forward through a network, and its error on the way back.

import { runOf } from "../drawing/catalogue.js";
import { byLayer, unitNames } from "../drawing/layers.js";
import { number } from "../drawing/numbers.js";
import network from "./network.js";

/** Each is `{pass, layer}`, in the order of the algorithm. The inputs are layer 0. */
export function stagesOf(sizes) {
  const layers = sizes.map((_, layer) => layer);
  const back = layers.slice(1).reverse();
  return [
    ...layers.map((layer) => ({ pass: "forward", layer })),
    ...back.map((layer) => ({ pass: "back", layer })),
    ...back.map((layer) => ({ pass: "update", layer })),
  ];
}

export default function presentation(props) {
  const { sizes, walk } = runOf(props).scene;
  const update = walk.updates[props.update ?? 0];
  const { pass, layer } = stagesOf(sizes).at(props.stage ?? 0);
  const names = unitNames(sizes);
  const [before, after] = [update.weights, update.after].map((flat) => byLayer(flat, sizes));
  const rows = before.map((old, gap) => (pass === "update" && gap >= layer - 1 ? after[gap] : old));
  const unit = (l) => (value, i) => {
    const blamed = l > 0 && (pass === "update" ? l !== layer : pass === "back" && l >= layer);
    return {
      label: names[l][i],
      value: pass === "forward" && l > layer ? "?" : value,
      lit: l === layer,
      bias: l && !blamed ? rows[l - 1][i].at(-1) : undefined,
      note: blamed ? `δ = ${number(update.deltas[l - 1][i], 4)}` : "",
    };
  };
  return network({
    width: props.width,
    layers: update.outputs.map((outputs, l) => outputs.map(unit(l))),
    weights: rows.map((gap) => gap.map((row) => row.slice(0, -1))),
    focus: pass === "back" ? layer : layer - 1,
    backward: pass === "back",
  });
}
