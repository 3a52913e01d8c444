// What each operator did in one generation: a `story`, and `families` of chromosomes with a remark.

import { html } from "../../drawing/elements.js";
import { number, percent } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";
import { equation } from "../shell/formula.js";
import { mean } from "./climb.js";

const SIDES = ["a", "b"];
const say = (text) => html("p", {}, text);
const numbered = (who) => t("No. %(number)s", { number: who + 1 });
const childName = (child) => t("Child %(number)s", { number: child + 1 });

/** Each couple, as the places of its two parents, which are also those of its two children. */
const couples = ({ parents }) =>
  Array.from({ length: parents.length / 2 }, (_, couple) => [2 * couple, 2 * couple + 1]);

function parentRow({ brood, chromosomes }, place) {
  const who = brood.parents[place];
  return { label: numbered(who), genes: chromosomes[who], from: SIDES[place % 2] };
}

function childRow({ brood }, child) {
  const [genes, mask] = [brood.children[child], brood.masks[child]];
  return { label: childName(child), genes, mask, from: SIDES[child % 2] };
}

function selection(frame, spec) {
  const { brood, fitness, chances } = frame;
  const how = (place) => {
    const [who, draw] = [numbered(brood.parents[place]), brood.draws[place]];
    if (spec.selection === "tournament") {
      const rivals = draw.map((rival) => rival + 1).join(", ");
      return t("%(who)s won among %(rivals)s.", { who, rivals });
    }
    const chance = percent(chances[brood.parents[place]]);
    return t("%(who)s had a chance of %(chance)s.", { who, chance });
  };
  const story = t(
    "Parents are drawn in couples, with a bias for the fit. Beside each is its fitness. The population's mean is %(all)s, and the parents' is %(parents)s.",
    {
      all: number(mean(fitness), 3),
      parents: number(mean(brood.parents.map((who) => fitness[who])), 3),
    },
  );
  const family = (couple) => ({
    rows: couple.map((place) => ({
      ...parentRow(frame, place),
      note: fitness[brood.parents[place]],
    })),
    remark: couple.map(how).join(" "),
  });
  return { story: say(story), families: couples(brood).map(family) };
}

function crossover(frame, spec) {
  const { masks } = frame.brood;
  const byCuts = spec.crossover.endsWith("point");
  const family = (couple) => {
    const mask = masks[couple[0]];
    const cuts = [...mask].flatMap((bit, i) => (byCuts && i && bit !== mask[i - 1] ? [i] : []));
    const parents = couple.map((place) => ({ ...parentRow(frame, place), cuts }));
    const children = couple.flatMap((child, second) => [
      ...(byCuts || (second && spec.crossover === "uniform")
        ? []
        : [{ label: t("Mask"), genes: masks[child], plain: true }]),
      { ...childRow(frame, child), cuts, apart: byCuts && !second },
    ]);
    let remark = cuts.length ? t("Cut after gene %(cuts)s.", { cuts: cuts.join(", ") }) : "";
    if (couple.every((child) => !masks[child].includes("0"))) remark = t("Nothing was exchanged.");
    else if (String(parents[0].genes) === String(parents[1].genes))
      remark = t("Equal parents: nothing new can come.");
    return { rows: [...parents, ...children], remark };
  };
  const story = byCuts
    ? t(
        "Each child starts with one parent's genes, and changes to the other's at every cut. The colour tells where a gene came from.",
      )
    : t(
        "At a 1 in the mask, the first child copies the first parent and the second child the second. At a 0, each copies the other parent.",
      );
  return { story: say(story), families: couples(frame.brood).map(family) };
}

function mutation(frame) {
  const { mutated, mutants, rate } = frame.brood;
  const genes = mutants.length * mutants[0].length;
  const before = (child) => ({ ...childRow(frame, child), apart: child % 2 === 1 });
  const after = (child) => ({
    ...childRow(frame, child),
    label: "→",
    genes: mutants[child],
    hit: mutated[child],
  });
  const family = (couple) => ({
    rows: couple.flatMap((child) => [before(child), after(child)]),
    remark: t("Genes mutated: %(count)s.", {
      count: couple.flatMap((child) => mutated[child]).length,
    }),
  });
  const story = [
    say(
      t(
        "Each of the children's %(genes)s genes mutates with a chance of %(rate)s. Mutations this time: %(count)s.",
        {
          genes,
          rate: percent(rate),
          count: mutated.flat().length,
        },
      ),
    ),
    equation(t("Expected"), `${genes}·${number(rate, 4)}`, number(genes * rate)),
  ];
  return { story, families: couples(frame.brood).map(family) };
}

function replacement(frame) {
  const { elite, mutants, mutated, fitness } = frame.brood;
  const rows = [
    ...elite.map((who) => ({ label: t("Elite"), genes: frame.chromosomes[who] })),
    ...mutants.map((genes, child) => ({ ...childRow(frame, child), genes, hit: mutated[child] })),
  ]
    .slice(0, fitness.length)
    .map((row, place) => ({ ...row, note: fitness[place] }));
  const story = t(
    "The elite, if there is one, and the children take the population's place. The mean fitness goes from %(mean)s to %(newMean)s, and the best from %(best)s to %(newBest)s.",
    {
      mean: number(mean(frame.fitness), 3),
      newMean: number(mean(fitness), 3),
      best: number(Math.max(...frame.fitness), 3),
      newBest: number(Math.max(...fitness), 3),
    },
  );
  const families = Array.from({ length: Math.ceil(rows.length / 4) }, (_, group) => ({
    rows: rows.slice(4 * group, 4 * group + 4),
  }));
  return { story: say(story), families };
}

export const OPERATORS = [selection, crossover, mutation, replacement];
