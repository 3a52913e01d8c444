import { byLayer, unitNames } from "../drawing/layers.js";
import { number } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import boundary from "../pictures/boundary.js";
import chromosomes from "../pictures/chromosomes.js";
import fit from "../pictures/fit.js";
import unitMaps from "../pictures/unit-maps.js";
import { drawProgress, toneOf } from "./networks/training.js";
import { equation } from "./shell/formula.js";

const MOST_GENES = 130; // that are written out

const nameOf = ({ step }) => t("Generation %(step)s", { step });

function outcome({ status, summary }) {
  const fields = {
    step: summary.steps,
    found: summary.best_generation,
    error: number(summary.train_mse, 4),
    evaluations: summary.evaluations,
  };
  return status === "converged"
    ? t(
        "It reached the target in generation %(step)s, with a training error of %(error)s. Network evaluations: %(evaluations)s.",
        fields,
      )
    : t(
        "It stopped at generation %(step)s. The lowest training error was %(error)s, in generation %(found)s. Network evaluations: %(evaluations)s.",
        fields,
      );
}

function drawChromosome(bench, { scene, model }, frame) {
  const count = model.weights.length;
  const names = unitNames(scene.sizes).slice(1).flat();
  const units = count <= MOST_GENES ? byLayer(frame.weights, scene.sizes).flat() : [];
  bench.draw("chromosome", chromosomes, {
    rows: units.map((genes, i) => ({ label: names[i], genes })),
  });
  bench.part("length").textContent = units.length
    ? t("Genes: %(count)s.", { count })
    : t("Genes: %(count)s, too many to write here.", { count });
  const fitness = (name, error) =>
    error ? equation(name, t("1 / MSE"), `1 / ${number(error, 4)}`, number(1 / error)) : "";
  bench
    .part("formula")
    .replaceChildren(
      fitness(t("Best fitness"), Math.min(...frame.errors)),
      fitness(t("Worst fitness"), Math.max(...frame.errors)),
    );
}

export default function neuroevolutionLab(bench) {
  loadPlot();

  function show(run, spec, cause) {
    const evolved = cause !== "opening";
    bench.form.classList.toggle("untrained", !evolved);
    if (evolved) bench.say(outcome(run), toneOf(run));
    else
      bench.say(
        t("This is the best of the first, random networks. Press Evolve to let them breed."),
      );
    if (!run.frames.length) return;
    const drawFrame = (frame, index) => {
      const props = { run, frame: index };
      const fields = { moment: nameOf(frame) };
      const drawable = Boolean(frame.field ?? frame.curve);
      bench.part("answer").hidden = !drawable;
      bench.part("network").hidden = !(frame.units && frame.weights);
      if (drawable) {
        const answer = t("The data, and what the network answers. %(moment)s.", fields);
        bench.draw("answer", frame.field ? boundary : fit, props, answer);
      }
      if (frame.units && frame.weights) {
        bench.draw(
          "network",
          unitMaps,
          props,
          t("The generation's best network. %(moment)s.", fields),
        );
      }
      drawChromosome(bench, run, frame);
      drawProgress(bench, run, index, { across: t("Generation") });
      bench.part("errors").ariaLabel = t("The error in each generation. The numbers follow.");
      return fields.moment;
    };
    const frames = evolved ? run.frames : run.frames.slice(0, 1);
    bench.player.load(frames, drawFrame, { play: cause === "button" });
  }
  return { show };
}
