// Numbers as the page's language writes them.

import { language } from "../i18n.js";

const formats = new Map();

function written(value, options) {
  const key = JSON.stringify(options);
  if (!formats.has(key)) {
    const all = { useGrouping: false, signDisplay: "negative", ...options };
    formats.set(key, new Intl.NumberFormat(language, all));
  }
  return formats.get(key).format(value).replaceAll("-", "−");
}

/** At most `decimals` places, but a small number keeps two digits and never reads as 0. */
export function number(value, decimals = 2) {
  const size = Math.abs(value);
  if (size === 0 || size >= 10 ** -decimals) {
    return written(value, { maximumFractionDigits: decimals });
  }
  const notation = size < 1e-5 ? "scientific" : "standard";
  return written(value, { maximumSignificantDigits: 2, notation }).replace("E", "e");
}

export const signed = (value, decimals) => (value > 0 ? "+" : "") + number(value, decimals);

/** For a place in a formula: a negative number goes in brackets. */
export const term = (value, decimals) =>
  value < 0 ? `(${number(value, decimals)})` : number(value, decimals);

export const percent = (share) => written(share, { style: "percent", maximumFractionDigits: 1 });

export const subscript = (index) => String(index).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[digit]);

/** An author may give a symbol where a number would go. */
export const shown = (value, decimals) =>
  typeof value === "number" ? number(value, decimals) : value;

export const largest = (values) =>
  values.reduce((most, value) => Math.max(most, Math.abs(value) || 0), 0);
