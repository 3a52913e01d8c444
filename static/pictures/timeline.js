// Events from top to bottom, each marked by the tradition that it belongs to.

import { html, svg } from "../drawing/elements.js";
import { legend, sheet } from "../drawing/marks.js";
import { words } from "../i18n.js";
import { markOf } from "./plane.js";

const ROW = "display: grid; grid-template-columns: 2.6rem 18px 1fr; gap: 0.6rem; align-items: center";
const RAIL = "display: grid; align-items: center; align-self: stretch; background: linear-gradient(var(--edge) 0 0) center / 1px 100% no-repeat";

export default function timeline({ events, strands }) {
  const kinds = Object.keys(strands);
  const mark = (strand) => svg("g", { transform: "translate(9 9)" }, markOf(strand, kinds));
  const row = ({ year, strand, label }) =>
    html(
      "div",
      { style: ROW },
      html("b", {}, String(year)),
      html("span", { style: RAIL }, sheet(18, 18, mark(strand))),
      html("span", { style: "padding: 0.3rem 0" }, words(label)),
    );
  return html(
    "div",
    { style: "font: 0.9rem/1.35 var(--sans); text-align: start" },
    events.map(row),
    legend(kinds.map((kind) => ({ mark: markOf(kind, kinds), text: words(strands[kind]) }))),
  );
}
