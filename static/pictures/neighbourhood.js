// A grid of units around a winner, each shaded by its share h of the step.

import { svg } from "../drawing/elements.js";
import { label, sheet } from "../drawing/marks.js";
import { number } from "../drawing/numbers.js";

export default function neighbourhood({ h, width }) {
  const pitch = Math.min(Math.floor(width / h[0].length), 52);
  const at = (index) => (index + 0.5) * pitch;
  const [right, bottom] = [at(h[0].length - 1), at(h.length - 1)];
  const ties = [
    ...h.map((_, row) => `M${at(0)} ${at(row)}H${right}`),
    ...h[0].map((_, column) => `M${at(column)} ${at(0)}V${bottom}`),
  ];
  const unit = (share, row, column) => {
    const disc = { cx: at(column), cy: at(row), r: 0.39 * pitch };
    const fill = `color-mix(in srgb, var(--accent) ${share * 45}%, var(--card))`;
    const stroke = share === 1 ? "var(--ink)" : "var(--edge)";
    return [
      svg("circle", { ...disc, fill, stroke, "stroke-width": share === 1 ? 2 : 1 }),
      label(disc.cx, disc.cy, number(share), "tight"),
    ];
  };
  return sheet(
    h[0].length * pitch,
    h.length * pitch,
    svg("path", { class: "axis", d: ties.join("") }),
    h.map((shares, row) => shares.map((share, column) => unit(share, row, column))),
  );
}
