// A frame with ticks, for the pictures that draw their own marks.

import { svg } from "./elements.js";
import { label } from "./marks.js";
import { number } from "./numbers.js";

export const MARGIN = { left: 40, right: 14, top: 30, bottom: 42 };

/** Multiples of 1, 2 or 5 times a power of ten, at most `count` steps apart in all. */
function ticks([low, high], count) {
  const rough = (high - low) / Math.max(count, 2);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** Gives `at(x, y)`, the place of a point on the sheet, and the frame's `marks`. */
export function axes({ width, height, x, y, names }) {
  const { left, top } = MARGIN;
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const across = (value) => left + ((value - x[0]) / (x[1] - x[0])) * (right - left);
  const up = (value) => bottom - ((value - y[0]) / (y[1] - y[0])) * (bottom - top);
  const rule = (value, d) => svg("path", { d, class: value === 0 ? "axis" : "grid" });
  const marks = [
    ticks(x, (right - left) / 48).map((value) => [
      rule(value, `M${across(value)} ${top}V${bottom}`),
      label(across(value), bottom + 13, number(value), "tick"),
    ]),
    ticks(y, (bottom - top) / 34).map((value) => [
      rule(value, `M${left} ${up(value)}H${right}`),
      label(left - 6, up(value), number(value), "tick end"),
    ]),
    label(right, bottom + 31, names[0], "name end"),
    label(left - 16, 9, names[1], "name start"),
  ];
  return { at: (a, b) => [across(a), up(b)], marks };
}
