// Why a node was split or pruned, with the numbers.

import { branchesOf, namer } from "../../drawing/branches.js";
import { html, table } from "../../drawing/elements.js";
import { number } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";
import { equation } from "../shell/formula.js";
import { NAMES } from "./names.js";

const MOST_TERMS = 4;
const MOST_CANDIDATES = 5;

const say = (sentence) => html("p", {}, sentence);
const bits = (value) => number(Math.abs(value) < 1e-9 ? 0 : value, 3);
const sum = (values) => values.reduce((all, value) => all + value, 0);
const share = (part, whole) => `${number(part, 1)}/${number(whole, 1)}`;
const listed = (terms, sign) =>
  [...terms.slice(0, MOST_TERMS), ...(terms.length > MOST_TERMS ? ["…"] : [])].join(` ${sign} `);

function where({ model, marked }) {
  const tests = [];
  let node = branchesOf(model, NAMES).find(({ number }) => number === marked);
  for (; node.parent; node = node.parent) tests.unshift(node.test);
  return say(
    tests.length
      ? t("The rows where %(tests)s.", { tests: tests.join(" ∧ ") })
      : t("The root, with all the training rows."),
  );
}

function candidates(split, attributes, byRatio) {
  const chosen = ({ attribute }) => attribute === split.attribute;
  const best = split.candidates.toSorted((a, b) => chosen(b) - chosen(a) || b.gain - a.gain);
  const row = (each) =>
    [
      namer(NAMES)(attributes[each.attribute].name),
      bits(each.gain),
      ...(byRatio ? [bits(each.gain_ratio)] : []),
    ].map((cell) => (chosen(each) ? html("b", {}, cell) : cell));
  const head = [t("Attribute"), t("Gain"), ...(byRatio ? [t("Gain ratio")] : [])];
  return table(head, best.slice(0, MOST_CANDIDATES).map(row));
}

function gain(split, chosen) {
  const rows = sum(split.counts);
  const parts = split.branches.map((b, i) => [sum(b.counts), split.branch_entropies[i]]);
  const terms = parts.filter(([n]) => n).map(([n, h]) => `${share(n, rows)}·${bits(h)}`);
  const left = split.entropy - sum(parts.map(([n, h]) => (n * h) / rows)) - chosen.penalty;
  if (Math.abs(left - chosen.gain) > 1e-5) {
    return [
      equation("G", bits(chosen.gain)),
      say(t("Some rows lack this attribute, so the gain counts only those that have it.")),
    ];
  }
  const penalty = chosen.penalty ? ` − ${bits(chosen.penalty)}` : "";
  return [
    equation("G", `${bits(split.entropy)} − (${listed(terms, "+")})${penalty}`, bits(chosen.gain)),
    penalty && say(t("The last term is what C4.5 charges for choosing a threshold.")),
  ];
}

function ofSplit({ split, model }, spec) {
  const byRatio = spec.algorithm === "c45";
  const rows = sum(split.counts);
  const chosen = split.candidates.find(({ attribute }) => attribute === split.attribute);
  const logs = split.counts.filter(Boolean).map((n) => `${share(n, rows)}·log₂(${share(n, rows)})`);
  const ratio = `${bits(chosen.gain)} / ${bits(chosen.split_information)}`;
  return [
    equation("H", `−${listed(logs, "−")}`, bits(split.entropy)),
    gain(split, chosen),
    byRatio && equation("G / S", ratio, bits(chosen.gain_ratio)),
    candidates(split, model.attributes, byRatio),
    say(
      byRatio
        ? t("The best ratio wins, among the tests whose gain reaches the average, %(average)s.", {
            average: bits(split.average_gain),
          })
        : t("The highest gain wins."),
    ),
  ];
}

function ofReview({ review }) {
  const options = [
    [t("Keep the subtree"), review.as_subtree, "kept"],
    [t("Make it a leaf"), review.as_leaf, "leaf"],
    [t("Raise its largest branch"), review.as_largest_branch, "raised"],
  ].filter(([, errors]) => errors !== null);
  const row = ([name, errors, outcome]) =>
    [name, number(errors)].map((cell) => (outcome === review.outcome ? html("b", {}, cell) : cell));
  return [
    table([t("Option"), t("Errors expected")], options.map(row)),
    say(t("The simpler option wins unless it is expected to make over 0.1 more errors.")),
  ];
}

export function working(stage, spec) {
  if (stage.kind === "dropped")
    return [
      say(t("These splits get no more training rows right than a leaf, so C4.5 drops them.")),
    ];
  if (stage.marked === undefined)
    return [say(t("Step through the run to see each decision with its numbers."))];
  const parts = stage.kind === "split" ? ofSplit(stage, spec) : ofReview(stage);
  return [where(stage), parts].flat(Infinity).filter(Boolean);
}
