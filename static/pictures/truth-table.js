// What the network of a `threshold` run, or a Hebbian gate, answers to each pair of inputs.

import { runOf } from "../drawing/catalogue.js";
import { html, table } from "../drawing/elements.js";
import { number, subscript } from "../drawing/numbers.js";
import { t } from "../i18n.js";

export default function truthTable(props) {
  const rows = runOf(props).scene.table;
  const hidden = (rows[0].hidden ?? []).map((_, i) => `h${subscript(i + 1)}`);
  const verdict = (right) =>
    html(
      "span",
      {
        class: right ? "is-right" : "is-wrong",
        role: "img",
        "aria-label": right ? t("right") : t("wrong"),
      },
      right ? " ✓" : " ✗",
    );
  return table(
    ["x₁ x₂", ...hidden, "v", "y", t("Wanted")],
    rows.map((row, index) => [
      (props.heading ?? String)(row.inputs.map((input) => number(input)).join("\u2002"), index),
      ...hidden.map((_, i) => row.hidden[i].output),
      number(row.net),
      html("b", {}, number(row.output)),
      [number(row.target), verdict(row.output === row.target)],
    ]),
  );
}
