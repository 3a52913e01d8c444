// What the labs on a landscape share: the outcome, the player and the curves of fitness.

import { number } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";
import curves from "../../pictures/curves.js";
import landscape from "../../pictures/landscape.js";

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function outcome({ summary }) {
  return t(
    "Best fitness found: %(best)s, in generation %(found)s. Mean of the last generation: %(mean)s.",
    {
      best: number(summary.best_fitness, 4),
      found: summary.best_generation,
      mean: number(summary.mean_fitness, 3),
    },
  );
}

function nameOf({ step, fitness }) {
  return t("Generation %(step)s. Best: %(best)s. Mean: %(mean)s", {
    step,
    best: number(Math.max(...fitness), 3),
    mean: number(mean(fitness), 3),
  });
}

export function drawPopulation(bench, run, frame, options) {
  const description = t("The population on its landscape. %(moment)s.", {
    moment: nameOf(run.frames[frame]),
  });
  bench.draw("landscape", landscape, { run, frame, ...options }, description);
}

/** Loads the run into the player. `draw(index, evolved)` draws the lab's own parts of a frame. */
export function showClimb(bench, run, cause, draw) {
  const evolved = cause !== "opening";
  bench.form.classList.toggle("untrained", !evolved);
  bench.say(
    evolved ? outcome(run) : t("This is the first population. Press Evolve to let it breed."),
  );
  if (!run.frames.length) return;
  const series = [
    { y: "best_fitness", label: t("Best") },
    { y: "mean_fitness", label: t("Mean") },
  ];
  const names = [t("Generation"), t("Fitness")];
  const description = t("The best and the mean fitness in each generation. The numbers follow.");
  const drawFrame = (frame, index) => {
    draw(index, evolved);
    if (evolved)
      bench.draw("fitness", curves, { run, series, names, upTo: frame.step }, description);
    return nameOf(frame);
  };
  const frames = evolved ? run.frames : run.frames.slice(0, 1);
  bench.player.load(frames, drawFrame, { play: cause === "button" });
}
