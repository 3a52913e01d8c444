// Drawings in ink on paper: given ones, or the patterns of a `perceptron` run.

import { runOf } from "../drawing/catalogue.js";
import { captioned, html } from "../drawing/elements.js";
import { grid, gridSize, marksOf } from "../drawing/grid.js";
import { words } from "../i18n.js";

/** With `original`, added ink and lost ink stand out from the rest. */
function cellsOf({ pixels, original = pixels }) {
  const before = marksOf(original);
  return marksOf(pixels).map((mark, i) =>
    mark === before[i] ? ["ink", Number(mark === "#")] : ["series-4", mark === "#" ? 1 : 0.25],
  );
}

export default function pixels(props) {
  const scene = runOf(props)?.scene;
  const all = props.drawings ?? scene.patterns;
  const drawings = props.only?.map((index) => all.at(index)) ?? all;
  const columns = props.columns ?? scene?.width ?? 7;
  const size = gridSize(
    props.width,
    Math.min(drawings.length, props.across ?? 7),
    34,
    props.size ?? 112,
  );
  const row = html(
    "div",
    { class: "picture-grids" },
    drawings.map((each) => captioned(grid(cellsOf(each), columns, size), words(each.label))),
  );
  row.style.maxWidth = `${(props.across ?? 7) * (size + 10)}px`;
  return row;
}
