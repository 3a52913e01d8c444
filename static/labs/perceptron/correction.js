// One correction: the letter shown, what each unit answered, and the rule with its numbers.

import { html, table } from "../../drawing/elements.js";
import { number, signed, term } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";
import pixels from "../../pictures/pixels.js";
import { equation, maths } from "../shell/formula.js";

function answers(labels, correction) {
  const row = (name, values, write) => [
    maths(name),
    ...labels.map((_, unit) =>
      html(correction?.changes[unit] ? "mark" : "span", {}, values ? write(values[unit]) : "–"),
    ),
  ];
  return table(
    [t("Unit"), ...labels],
    [
      row("v", correction?.nets, (net) => number(net, 1)),
      row("y", correction?.outputs, signed),
      row("d", correction?.desired, signed),
      row("η·d", correction?.changes, (change) => (change ? signed(change) : "–")),
    ],
  );
}

function working(labels, rate, correction) {
  if (!correction) {
    return [
      html("p", {}, t("Step through the run to see each correction with its numbers.")),
      equation("Δw", "η·d·x"),
    ];
  }
  const unit = correction.changes.findIndex(Boolean);
  const side = (x) => [
    `${number(rate, 4)}·${term(correction.desired[unit])}·${term(x)}`,
    signed(x * correction.changes[unit], 4),
  ];
  return [
    html("p", {}, t("The marked units were wrong. For unit %(label)s:", { label: labels[unit] })),
    equation(`Δw (${t("ink")})`, "η·d·x", ...side(1)),
    equation(`Δw (${t("paper")})`, "η·d·x", ...side(-1)),
  ];
}

export function showCorrection(bench, scene, spec, correction) {
  const blank = { pixels: ".".repeat(scene.width * scene.height), label: "–" };
  const letter = scene.patterns[correction?.pattern] ?? blank;
  const description = correction
    ? t("The letter shown: %(label)s", letter)
    : t("No letter is being shown.");
  bench.draw("shown", pixels, { drawings: [letter], columns: scene.width }, description);
  bench.part("answers").replaceChildren(answers(scene.labels, correction));
  bench.part("formula").replaceChildren(...working(scene.labels, spec.learning_rate, correction));
}
