// The marks that diagrams share. Sheets are drawn one unit to a pixel, so text never shrinks.

import { html, svg } from "./elements.js";
import { shown } from "./numbers.js";

export const signOf = (value) => (value > 0 ? "positive" : value < 0 ? "negative" : "neutral");

export const seriesColour = (index) => `var(--series-${(index % 6) + 1})`;

export function sheet(width, height, ...marks) {
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { class: "sheet", width, height, viewBox, "aria-hidden": "true" }, marks);
}

/** Centred on (x, y). A lone letter with its index, such as x₁, is set as a variable. */
export function label(x, y, text, style = "") {
  const [, letter, index] = /^(\p{L})([₀-₉]*)$/u.exec(text) ?? [];
  if (!letter) return svg("text", { x, y, class: style }, text);
  const below = svg("tspan", { dy: 4, class: "index" }, index.normalize("NFKC"));
  return svg("text", { x, y, class: `variable ${style}` }, letter, index && below);
}

export function arrow([x1, y1], [x2, y2], style = "neutral", thickness = 1.5) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [head, half] = [6 + thickness, 3 + thickness * 0.7];
  const turn = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return svg(
    "g",
    { class: `arrow ${style}`, transform: `translate(${x1} ${y1}) rotate(${turn})` },
    svg("line", { x2: length - head + 1, "stroke-width": thickness }),
    svg("path", { d: `M${length} 0l${-head} ${half}v${-2 * half}z` }),
  );
}

export const between = ([x1, y1], [x2, y2], share) => [
  x1 + (x2 - x1) * share,
  y1 + (y2 - y1) * share,
];

/** A connection between the rims of two units, thicker as its weight nears `scale`. */
export function wire(from, to, radius, weight, scale) {
  const rim = (radius + 2) / Math.hypot(to[0] - from[0], to[1] - from[1]);
  const thickness = 1.25 + ((3 * Math.abs(weight)) / scale || 0);
  const style = weight === 0 ? "neutral unused" : signOf(weight);
  return arrow(between(from, to, rim), between(from, to, 1 - rim), style, thickness);
}

export const tagWidth = (value) => 12 + 7.2 * shown(value).length;

/** A weight, written on its wire. */
export function tag([x, y], weight) {
  const width = tagWidth(weight);
  return svg(
    "g",
    { class: `tag ${signOf(weight)}` },
    svg("rect", { x: x - width / 2, y: y - 10, width, height: 20, rx: 10 }),
    label(x, y, shown(weight)),
  );
}

/** With a value, the unit holds it and its name goes on the `side`; without, it holds its name. */
export function unit([x, y], radius, { name = "", value, lit, side = "above" }) {
  const valued = value !== undefined && value !== null;
  const text = valued ? shown(value) : name;
  const outside = side === "left" ? [x - radius - 15, y - 1] : [x, y - radius - 14];
  return svg(
    "g",
    { class: lit ? "unit lit" : "unit" },
    svg("circle", { cx: x, cy: y, r: radius }),
    label(x, y, text, text.length > 4 ? "inside tight" : "inside"),
    valued && name ? label(...outside, name) : null,
  );
}

/** Entries are `{mark, text}`, where the mark is drawn around (0, 0). */
export function legend(entries) {
  const box = { class: "sheet", width: 22, height: 16, viewBox: "-11 -8 22 16" };
  const entry = ({ mark, text }) =>
    html("span", {}, svg("svg", { ...box, "aria-hidden": "true" }, mark), text);
  return html("div", { class: "picture-legend" }, entries.map(entry));
}
