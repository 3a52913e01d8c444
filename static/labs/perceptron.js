import { percent } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import curves from "../pictures/curves.js";
import weightMaps from "../pictures/weight-maps.js";
import { showCorrection } from "./perceptron/correction.js";
import { letterDesk } from "./perceptron/letters.js";

function outcome({ status, summary }) {
  const fields = {
    epochs: summary.steps,
    updates: summary.updates,
    hits: percent(summary.train_hits),
  };
  return status === "converged"
    ? t("It learned every letter. Epochs: %(epochs)s. Corrections: %(updates)s.", fields)
    : t(
        "It was still making mistakes at epoch %(epochs)s, and gets %(hits)s of its letters right. Allow more epochs, or look for one drawing with two names.",
        fields,
      );
}

function nameOf({ step, errors, correction }) {
  if (correction)
    return t("Epoch %(epoch)s, correction %(number)s", { epoch: step, number: correction.number });
  return step
    ? t("End of epoch %(epoch)s. Mistakes: %(errors)s", { epoch: step, errors })
    : t("Before training");
}

export default function perceptronLab(bench) {
  const desk = letterDesk(bench);
  loadPlot();

  function show(run, spec, cause) {
    const trained = cause !== "opening";
    bench.form.classList.toggle("untrained", !trained);
    const tested = t("With %(noise)s noise, it gets %(hits)s of the test copies right.", {
      noise: percent(spec.noise),
      hits: percent(run.summary.noisy_hits),
    });
    if (trained) bench.say(`${outcome(run)} ${tested}`, run.status === "converged" ? "" : "hint");
    else bench.say(t("These are the weights before training. Press Train to see them learn."));

    let epochsDrawn;
    function drawFrame(frame, index) {
      const maps = t("A map of the weights of each unit: %(labels)s. %(moment)s.", {
        labels: run.scene.labels.join(", "),
        moment: nameOf(frame),
      });
      bench.draw("maps", weightMaps, { run, frame: index }, maps);
      showCorrection(bench, run.scene, spec, frame.correction);
      const upTo = frame.step - (frame.correction ? 1 : 0);
      if (trained && upTo !== epochsDrawn) {
        epochsDrawn = upTo;
        const props = {
          run,
          upTo,
          series: [{ y: "errors" }],
          names: [t("Epoch"), t("Letters with a mistake")],
        };
        bench.draw(
          "errors",
          curves,
          props,
          t("Letters with a mistake in each epoch. The numbers follow."),
        );
      }
      return nameOf(frame);
    }

    const frames = trained ? run.frames : run.frames.slice(0, 1);
    bench.player.load(frames, drawFrame, { play: cause === "button" });
    desk.show(run, spec, trained);
    bench.part("noisy").textContent = tested;
    bench.part("retrained").textContent = trained && spec.drawn.length ? outcome(run) : "";
  }

  /** Drawings are kept for when the student comes back to the small letters. */
  const prepare = (spec) =>
    spec.letters === "7x9" ? spec : { ...spec, drawn: [], probe_pixels: null };

  return { show, prepare };
}
