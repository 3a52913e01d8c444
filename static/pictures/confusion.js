// Rows by their true class and by the class that the network answers.

import { runOf } from "../drawing/catalogue.js";
import { html, table } from "../drawing/elements.js";
import { frameOf } from "../drawing/layers.js";
import { percent } from "../drawing/numbers.js";
import { t, words } from "../i18n.js";

export const sum = (counts) => counts.reduce((a, b) => a + b, 0);

export default function confusion(props) {
  const classes = (props.classes ?? runOf(props).scene.classes).map(words);
  const counts = frameOf(props).confusion[props.side ?? "validation"];
  const row = (cells, truth) => {
    const total = sum(cells);
    const cell = (count, answer) => {
      const colour = answer === truth ? "right" : "wrong";
      const tint = `color-mix(in srgb, var(--${colour}) ${(35 * count) / (total || 1)}%, transparent)`;
      const tag = answer === truth ? "b" : "span";
      return html(tag, { class: "tally", style: `background: ${tint}` }, String(count));
    };
    return [classes[truth], ...cells.map(cell), total ? percent(cells[truth] / total) : "–"];
  };
  const answers = classes.map((name) => t("Answers “%(name)s”", { name }));
  return table([t("True class"), ...answers, t("Found")], counts.map(row), {
    class: "picture-table confusion",
  });
}
