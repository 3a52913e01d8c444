// The perceptron's three outputs along its net input, with the band of indecision tinted.

import { svg } from "../drawing/elements.js";
import { arrow, label, sheet } from "../drawing/marks.js";
import { number, signed } from "../drawing/numbers.js";
import { words } from "../i18n.js";

const [HEIGHT, MIDDLE, RISE, BASE] = [190, 84, 48, 160];

export default function indecision(props) {
  const width = Math.min(props.width, 420);
  const span = (width - 28) / 3;
  const zone = (output, i) => {
    const [left, level] = [4 + i * span, MIDDLE - output * RISE];
    const sign = ["negative", "neutral", "positive"][i];
    return [
      svg("rect", { class: `half ${sign}`, x: left, y: 4, width: span, height: BASE - 4 }),
      svg("path", { class: "curve", d: `M${left} ${level}h${span}` }),
      label(left + span / 2, level - 15, `y = ${output ? signed(output) : number(0)}`, "reading"),
      label(left + span / 2, level + 15, words(props.names[i]), "note"),
    ];
  };
  const ticks = { "−θ": 1, 0: 1.5, "+θ": 2 };
  const tick = ([text, at]) => [
    svg("path", { class: "axis", d: `M${4 + at * span} ${BASE - 4}v8` }),
    label(4 + at * span, BASE + 17, text),
  ];
  const axis = [arrow([4, BASE], [width - 4, BASE]), label(width - 10, BASE + 17, "v")];
  return sheet(width, HEIGHT, [-1, 0, 1].map(zone), axis, Object.entries(ticks).map(tick));
}
