// Signed values as bars on either side of zero.

import { svg } from "../drawing/elements.js";
import { label, sheet, signOf } from "../drawing/marks.js";
import { largest, signed } from "../drawing/numbers.js";
import { words } from "../i18n.js";

const PITCH = 24;
const LETTER = 8.5; // pixels, about

export default function bars(props) {
  const rows = props.bars.map(({ label: name, value }) => ({
    name: words(name),
    value,
    text: signed(value, 1),
  }));
  const width = Math.min(props.width, 380);
  const left = 12 + LETTER * largest(rows.map(({ name }) => name.length));
  const right = width - 16 - LETTER * largest(rows.map(({ text }) => text.length));
  const zero = (left + right) / 2;
  const scale = Math.max(right - zero, 0) / (largest(rows.map(({ value }) => value)) || 1);
  const height = rows.length * PITCH;
  const bar = ({ name, value, text }, i) => {
    const y = (i + 0.5) * PITCH;
    const style = value > 0 ? "reading" : "note";
    return [
      svg("text", { x: 0, y, class: `start ${style}` }, name),
      svg("path", { class: `bar ${signOf(value)}`, d: `M${zero} ${y}h${value * scale}` }),
      label(width, y, text, `end ${style}`),
    ];
  };
  return sheet(
    width,
    height,
    rows.map(bar),
    svg("path", { class: "axis", d: `M${zero} 0V${height}` }),
  );
}
