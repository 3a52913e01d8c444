// A map's grid, shaded by how far each unit is from its neighbours: ridges part the groups.

import { runOf } from "../drawing/catalogue.js";
import { html, svg } from "../drawing/elements.js";
import { unpacked } from "../drawing/grid.js";
import { legend, sheet } from "../drawing/marks.js";
import { largest } from "../drawing/numbers.js";
import { t, words } from "../i18n.js";
import { markOf } from "./plane.js";

const SHADES = 24;
const DEEPEST = 0.85;
const SMALLEST_MARKED = 7; // pixels a cell

/** Hits and labels describe the finished map, so an earlier frame has none. */
function fromRun({ scene, frames }, step) {
  const frame = frames.find((each) => each.step === step) ?? frames.at(-1);
  const { hits, labels, classes } = frame === frames.at(-1) ? scene : {};
  return { values: unpacked(frame.u_matrix), columns: scene.grid[1], hits, labels, classes };
}

function scale() {
  const ends = [t("alike"), "", t("far apart")].map((text) => html("span", {}, text));
  const deepest = `color-mix(in srgb, var(--ink) ${DEEPEST * 100}%, var(--zero))`;
  const style = `background-image: linear-gradient(to right, var(--zero), ${deepest})`;
  return html("div", { class: "picture-scale", style: `${style}; white-space: nowrap` }, ends);
}

export default function uMatrix(props) {
  const given = { ...(props.values ? {} : fromRun(runOf(props), props.step)), ...props };
  const { columns, hits, labels } = given;
  const values = given.values.flat();
  const classes = (given.classes ?? []).map(words);
  const rows = values.length / columns;
  const room = Math.min(props.width, props.size ?? 320);
  const cell = Math.min(Math.max(Math.floor(room / Math.max(columns, rows)), 2), 56);
  const corner = (i) => [(i % columns) * cell, Math.floor(i / columns) * cell];

  const top = largest(values) || 1;
  const outlines = Array(SHADES + 1).fill("");
  values.forEach((value, i) => {
    outlines[Math.round((SHADES * value) / top)] += `M${corner(i)}h${cell}v${cell}h${-cell}z`;
  });
  const shade = (d, level) =>
    d && svg("path", { d, fill: "var(--ink)", opacity: (DEEPEST * level) / SHADES });

  const busiest = largest(hits ?? []);
  function mark(_, i) {
    const name = classes[labels?.[i]];
    if (name === undefined && !hits?.[i]) return null;
    const share = hits ? 0.45 + 0.55 * Math.sqrt(hits[i] / busiest) : 0.8;
    const centre = corner(i).map((edge) => edge + cell / 2);
    const transform = `translate(${centre}) scale(${(share * cell) / (name === undefined ? 36 : 20)})`;
    return svg("g", { transform }, markOf(name ?? "", name === undefined ? [""] : classes));
  }
  const marked = props.marks !== false && cell >= SMALLEST_MARKED;
  const [width, height] = [columns * cell, rows * cell];
  return html(
    "div",
    {},
    sheet(
      width,
      height,
      svg("rect", { width, height, fill: "var(--zero)", stroke: "var(--rule)" }),
      svg("g", { "shape-rendering": "crispEdges" }, outlines.map(shade).filter(Boolean)),
      marked && values.map(mark),
    ),
    scale(),
    marked &&
      labels &&
      legend(classes.map((name) => ({ mark: markOf(name, classes), text: name }))),
  );
}
