// Grids of pixels or weights, on a canvas.

import { html } from "./elements.js";
import { signed } from "./numbers.js";

const CELL = 24;
const MOST_RULED = 20; // columns; a finer grid is an image, with no lines between its cells

/** `#` is ink and `.` is paper, row after row, in one string or a list of rows. */
export const marksOf = (drawing) => [...[drawing].flat().join("").replace(/\s/g, "")];

/** The numbers that the server packed at a signed byte each. */
export function unpacked({ scale, levels, centre = 0 }) {
  const bytes = Int8Array.from(atob(levels), (byte) => byte.charCodeAt(0));
  return Array.from(bytes, (level) => centre + (level / 127) * scale);
}

/** Each cell is `[colour, strength]`: the name of a theme colour, and how much of it from 0 to 1. */
export function grid(cells, columns, size) {
  const rows = Math.ceil(cells.length / columns);
  const [cell, gap] = columns > MOST_RULED ? [4, 0] : [CELL, 1];
  const canvas = html("canvas", {
    class: "picture-grid",
    width: columns * cell,
    height: rows * cell,
    "aria-hidden": "true",
  });
  canvas.style.width = `${size}px`;
  const theme = getComputedStyle(document.documentElement);
  const colours = {};
  const pen = canvas.getContext("2d");
  const paint = (index, colour, strength) => {
    pen.fillStyle = colours[colour] ??= theme.getPropertyValue(`--${colour}`);
    pen.globalAlpha = strength;
    const [x, y] = [(index % columns) * cell, Math.floor(index / columns) * cell];
    pen.fillRect(x + gap, y + gap, cell - 2 * gap, cell - 2 * gap);
  };
  cells.forEach(([colour, strength], index) => {
    paint(index, "zero", 1);
    paint(index, colour, strength);
  });
  return canvas;
}

export function weightGrid(weights, columns, scale, size) {
  const cell = (w) => [w > 0 ? "positive" : "negative", Math.min(Math.abs(w) / scale || 0, 1)];
  return grid(weights.map(cell), columns, size);
}

export function colourScale(scale) {
  const ends = [-scale, 0, scale].map((value) => html("span", {}, signed(value)));
  return html("div", { class: "picture-scale" }, ends);
}

/** The width at which `count` grids fill even rows, each between `least` and `most` pixels. */
export function gridSize(width, count, least, most, gap = 10) {
  const rows = Math.ceil(count / Math.max(Math.floor((width + gap) / (least + gap)), 1));
  return Math.min(Math.floor((width + gap) / Math.ceil(count / rows)) - gap, most);
}
