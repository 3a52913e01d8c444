// Plays a hybrid run as an object network, and tells each firing in words and genes.

import { html } from "../../drawing/elements.js";
import { number } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";
import chromosomes from "../../pictures/chromosomes.js";
import objectNetwork, { agentNames } from "../../pictures/object-network.js";
import { Player } from "../shell/player.js";

const errorOf = (object) => number(object.error, 4);
const row = (label, object, more) => ({ label, genes: object.genes, ...more });
const fittest = (objects) =>
  objects.filter(({ error }) => error !== null).sort((a, b) => a.error - b.error)[0];

// Each takes the individuals consumed and made, and the firing's detail.
const ACTIONS = {
  evaluate: (_, made) => [
    t(
      "Evaluation turns each chromosome into a network and measures its error. The lowest is %(error)s.",
      {
        error: errorOf(fittest(made)),
      },
    ),
    [row(t("Best"), fittest(made))],
  ],
  select: (_, made) => {
    const parents = made.filter(({ place }) => place === "parents");
    const story = t(
      "Selection consumes the population and makes copies of the chosen. Parents: %(parents)s. Elite, sent straight on: %(elite)s.",
      { parents: parents.length, elite: made.length - parents.length },
    );
    return [story, []];
  },
  cross: ([a, b], made, { masks }) => [
    t(
      "Crossover consumes two parents and makes two children. Each weight comes whole from one parent.",
    ),
    [
      row("A", a, { from: "a" }),
      row("B", b, { from: "b" }),
      row("→", made[0], { from: "a", mask: masks[0], apart: true }),
      row("→", made[1], { from: "b", mask: masks[1] }),
    ],
  ],
  mutate: ([child], [mutant], { genes, count }) =>
    mutant
      ? [
          t("Mutation consumes a child and makes its successor. Genes mutated: %(count)s.", {
            count,
          }),
          [row(t("Before"), child), row(t("After"), mutant, { hit: genes, apart: true })],
        ]
      : [t("The next population is already full, so this child is dropped."), []],
  skip: (_, made, { generations }) => [
    t(
      "The cycle goes on, shown here as one firing. Generations passed: %(generations)s. The lowest error is now %(error)s.",
      {
        generations,
        error: errorOf(fittest(made)),
      },
    ),
    [row(t("Best"), fittest(made))],
  ],
  hand_over: (_, [pupil]) => [
    t(
      "The net changes its own structure: the supervisor consumes the population and the four operators, makes a trainer, and hands it the best network.",
    ),
    [row(t("Best"), pupil)],
  ],
  train: ([before], [after], { epochs }) => [
    t(
      "The trainer applies backpropagation, and the error goes from %(before)s to %(after)s. Epochs: %(epochs)s.",
      {
        before: errorOf(before),
        after: errorOf(after),
        epochs,
      },
    ),
    [row(t("Before"), before), row(t("After"), after, { apart: true })],
  ],
  deliver: (_, [result]) => [
    t("The supervisor consumes what is left and delivers a network with an error of %(error)s.", {
      error: errorOf(result),
    }),
    [row(t("Result"), result)],
  ],
};

function tell(net, firing) {
  if (!firing)
    return [t("The first chromosomes wait to be evaluated. There is no trainer yet."), []];
  const individuals = (ids) => ids.map((id) => net.objects[id]).filter(({ active }) => !active);
  const { action, consumed, produced, detail } = firing;
  return ACTIONS[action](individuals(consumed), individuals(produced), detail);
}

function chapterOf(firing) {
  if (["train", "deliver"].includes(firing?.action)) return t("To the result");
  if (["skip", "hand_over"].includes(firing?.action)) return t("End of the search");
  return t("Generation %(step)s", { step: firing?.step || 1 });
}

/** Gives the function that loads a run. The player holds one chapter, so that it can be followed. */
export function firingDesk(bench) {
  const player = new Player(bench.part("firings").firstElementChild);
  return (run) => {
    const net = run.scene.object_network;
    const firings = [null, ...net.firings];
    const description = t("The object network's places and active objects.");
    const draw = (index) => {
      const firing = firings[index];
      const [story, rows] = tell(net, firing);
      bench.draw("net", objectNetwork, { run, firing: index }, description);
      bench.part("firing").textContent = story;
      bench.draw("genes", chromosomes, { rows });
      if (!firing) return t("Before the first firing");
      const actor = agentNames()[net.objects[firing.actor].kind];
      return t("Firing %(index)s of %(count)s: %(actor)s", {
        index,
        count: net.firings.length,
        actor,
      });
    };
    const names = firings.map(chapterOf);
    const buttons = [...new Set(names)].map((name) => html("button", { type: "button" }, name));
    const open = (chosen) => {
      for (const button of buttons) button.ariaPressed = button === chosen;
      player.load(
        [...names.keys()].filter((index) => names[index] === chosen.textContent),
        draw,
      );
      player.seek(0);
    };
    for (const button of buttons) button.addEventListener("click", () => open(button));
    bench.part("chapters").replaceChildren(...buttons);
    open(buttons[0]);
  };
}
