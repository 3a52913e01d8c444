// Formulas with the numbers of the run filled in.

import { html } from "../../drawing/elements.js";
import { term } from "../../drawing/numbers.js";

const PIECES = /(\^\{[^}]*\}|[₀-₉]+|Δ|\p{L}+)/u;

/** Lone letters are variables, `₁` is an index and `^{…}` is a power. */
export function maths(text) {
  return text.split(PIECES).map((piece) => {
    if (piece.startsWith("^{")) return html("sup", {}, maths(piece.slice(2, -1)));
    if (/^[₀-₉]/.test(piece)) return html("sub", {}, piece.normalize("NFKC"));
    return /^\p{Ll}$/u.test(piece) ? html("var", {}, piece) : piece;
  });
}

/** `name = first = second = …`, a line for each side if it has many. */
export function equation(name, ...sides) {
  const side = (text, index) => {
    const tag = index > 0 && index === sides.length - 1 ? "b" : "span";
    return html("span", {}, "= ", html(tag, {}, maths(text)), " ");
  };
  const style = sides.length > 3 ? "equation stacked" : "equation";
  return html(
    "p",
    { class: style },
    html("span", {}, maths(name), " "),
    html("span", {}, sides.map(side)),
  );
}

export const products = (weights, inputs) =>
  weights.map((weight, i) => `${term(weight, 4)}·${term(inputs[i], 4)}`).join(" + ");
