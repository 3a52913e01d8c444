// Chromosomes one above another, each gene in the colour of the parent that it came from.

import { html } from "../drawing/elements.js";
import { number, shown } from "../drawing/numbers.js";
import { words } from "../i18n.js";

const LETTER = 8.2; // pixels, about
const [NARROWEST, WIDEST, REAL] = [11, 26, 40]; // a bit's cell, and a real gene's

/** `from` is "a" or "b", or that letter with a mask: at a 0 the gene is the other parent's. */
function parentOf({ from, mask }, index) {
  if (!from) return null;
  return (from === "a") === (mask?.[index] !== "0") ? "from-a" : "from-b";
}

function genesOf(row, size) {
  const real = Array.isArray(row.genes);
  const cell = (gene, index) => {
    const styles = [
      parentOf(row, index),
      row.hit?.includes(index) && "hit",
      row.cuts?.includes(index + 1) && "cut",
    ];
    const text = real ? number(Math.round(gene * 100) / 100) : gene;
    return html("span", { class: styles.filter(Boolean).join(" ") }, text);
  };
  const styles = ["genes", real && "real", row.plain && "mask", row.apart && "apart"];
  return html(
    "span",
    { class: styles.filter(Boolean).join(" "), style: `--gene: ${size}px` },
    [...row.genes].map(cell),
  );
}

export default function chromosomes({ rows, width }) {
  const texts = rows.map((row) => [words(row.label), words(shown(row.note, 3))]);
  const longest = (side) => Math.max(...texts.map((pair) => pair[side].length));
  const room = width - LETTER * (longest(0) + longest(1)) - 16;
  const count = Math.max(...rows.map((row) => row.genes.length));
  const size = rows.some((row) => Array.isArray(row.genes))
    ? REAL
    : Math.min(Math.max(Math.floor(room / count) - 1, NARROWEST), WIDEST);
  const draw = (row, index) => [
    html("span", { class: row.apart ? "row-name apart" : "row-name" }, texts[index][0]),
    genesOf(row, size),
    html("span", { class: row.apart ? "row-note apart" : "row-note" }, texts[index][1]),
  ];
  return html("div", { class: "chromosomes" }, rows.map(draw));
}
