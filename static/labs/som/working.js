// One iteration of the map, with its numbers.

import { html } from "../../drawing/elements.js";
import { number, signed, term } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";
import { equation } from "../shell/formula.js";

const gap = (x, w) => `(${number(x, 4)} − ${term(w, 4)})`;

function closeness({ apart, h }, radius, bubble) {
  if (bubble || h === 0) return equation("h", number(h));
  const power = `−${apart}² / (2·${number(radius)}²)`;
  return equation("h", `exp(${power})`, number(h, 4));
}

export function working({ x, squared_distance, moves }, rate, radius, run, spec) {
  const [winner, neighbour] = moves;
  const place = ({ unit, apart }) => ({ row: unit[0] + 1, column: unit[1] + 1, apart });
  const squares = x.map((value, i) => `${gap(value, winner.w[i])}²`);
  if (run.scene.inputs.length > x.length) squares.push("…");
  const change = ({ h, w, change }) =>
    equation("Δw₁", `${number(rate, 4)}·${number(h, 4)}·${gap(x[0], w[0])}`, signed(change[0], 4));
  const say = (sentence) => html("p", {}, sentence);
  return [
    say(t("The unit in row %(row)s, column %(column)s is nearest, and has h = 1:", place(winner))),
    equation("‖x − w‖²", squares.join(" + "), number(squared_distance, 5)),
    change(winner),
    ...(neighbour
      ? [
          say(t("For a unit at distance %(apart)s from it on the grid:", place(neighbour))),
          closeness(neighbour, radius, spec.neighbourhood === "bubble"),
          change(neighbour),
        ]
      : []),
  ];
}
