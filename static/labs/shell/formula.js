// Formulas with the numbers of the run filled in.

import { html } from "../../drawing/elements.js";
import { term } from "../../drawing/numbers.js";

const PIECES = /(\^\{[^}]*\}|[₀-₉]+|\p{L}+)/u;

/** Lone letters are variables, `₁` is an index and `^{…}` is a power. */
export function maths(text) {
  return text.split(PIECES).map((piece) => {
    if (piece.startsWith("^{")) return html("sup", {}, maths(piece.slice(2, -1)));
    if (/^[₀-₉]/.test(piece)) return html("sub", {}, piece.normalize("NFKC"));
    return /^Δ?[\p{Ll}]$/u.test(piece) ? html("var", {}, piece) : piece;
  });
}

/** `name = first = second = …`, breaking before an equals sign where it must. */
export function equation(name, ...sides) {
  const side = (text, index) => {
    const tag = index > 0 && index === sides.length - 1 ? "b" : "span";
    return html("span", {}, "= ", html(tag, {}, maths(text)), " ");
  };
  return html("p", { class: "equation" }, html("span", {}, maths(name), " "), html("span", {}, sides.map(side)));
}

export const products = (weights, inputs) =>
  weights.map((weight, i) => `${term(weight, 4)}·${term(inputs[i], 4)}`).join(" + ");
