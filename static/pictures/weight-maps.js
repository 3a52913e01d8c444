// Each unit's weights, laid out like the image that it looks at.

import { runOf } from "../drawing/catalogue.js";
import { captioned, html } from "../drawing/elements.js";
import { colourScale, gridSize, unpacked, weightGrid } from "../drawing/grid.js";
import { largest } from "../drawing/numbers.js";
import { words } from "../i18n.js";

/** All frames share one scale, so that the weights are seen to grow. */
function fromRun({ scene, frames }, { frame = -1, only }) {
  const maps = frames
    .at(frame)
    .maps.map((map, i) => ({ label: scene.labels[i], weights: unpacked(map) }));
  return {
    maps: maps.filter(({ label }) => !only || only.includes(label)),
    columns: scene.width,
    scale: largest(frames.flatMap((each) => each.maps.map((map) => map.scale))),
  };
}

export default function weightMaps(props) {
  const {
    maps,
    columns = 7,
    scale,
  } = { ...(props.maps ? {} : fromRun(runOf(props), props)), ...props };
  const top = scale || largest(maps.flatMap((map) => map.weights.flat())) || 1;
  const size = gridSize(props.width, maps.length, 60, props.size ?? 168);
  const draw = ({ label, weights }) =>
    captioned(weightGrid(weights.flat(), columns, top, size), words(label));
  return html("div", {}, html("div", { class: "picture-grids" }, maps.map(draw)), colourScale(top));
}
