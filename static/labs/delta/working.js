// One use of the delta rule, with its numbers.

import { number, signed, term } from "../../drawing/numbers.js";
import { equation, products } from "../shell/formula.js";

const MOST_TERMS = 3;

/** A sum of many products shows its first two. */
export function weightedSum(weights, x) {
  const shown = weights.length > MOST_TERMS ? 2 : weights.length;
  return products(weights.slice(0, shown), x) + (shown < weights.length ? " + …" : "");
}

export const errorLine = ({ desired, output, error }) =>
  equation("e", "d − y", `${number(desired, 4)} − ${term(output, 4)}`, number(error, 4));

/** `factors` are the values of the rule's symbols, in order. */
export const changeLine = (name, rule, factors, change) =>
  equation(name, rule, factors.map((factor) => term(factor, 4)).join("·"), signed(change, 5));
