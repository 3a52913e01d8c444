import { number } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import curves from "../pictures/curves.js";
import prediction from "../pictures/prediction.js";
import { changeLine, errorLine, weightedSum } from "./delta/working.js";
import { equation } from "./shell/formula.js";

function outcome({ status, summary, scene }) {
  if (status === "diverged") {
    return t(
      "It diverged at sample %(steps)s: each correction overshot by more than the error that it was mending. Lower η, or use fewer past samples.",
      summary,
    );
  }
  return t("Over the last fifth of the signal the MSE is %(mse)s. Noise alone causes %(floor)s.", {
    mse: number(summary.final_mse, 4),
    floor: number(scene.noise_mse, 4),
  });
}

function working(frame, rate) {
  const before = frame.weights.map((weight, i) => weight - frame.change[i]);
  const change = (name, i) =>
    changeLine(`Δw${name}`, `η·e·x${name}`, [rate, frame.error, frame.x[i]], frame.change[i]);
  return [
    equation("y", weightedSum(before, frame.x), number(frame.output, 4)),
    errorLine(frame),
    ...["₁", "₂"].slice(0, before.length).map(change),
  ];
}

function showErrors(bench, { frames, scene }, upTo) {
  const [x, y] = [frames.map(({ step }) => step), frames.map((frame) => frame.recent_mse)];
  const series = [{ x, y, label: t("MSE of the last %(recent)s samples", scene) }];
  if (scene.noise_mse) {
    series.push({ x, y: x.map(() => scene.noise_mse), label: t("Noise alone"), level: true });
  }
  const props = { series, upTo, log: y.every(Boolean), names: [t("Sample"), t("MSE")] };
  bench.draw("errors", curves, props, t("The MSE. The numbers follow."));
}

export default function predictorLab(bench) {
  const description = t("The signal and the prediction. The numbers follow.");

  function show(run, spec, cause) {
    const trained = cause !== "opening" && run.frames.length > 0;
    bench.form.classList.toggle("untrained", !trained);
    if (!trained) {
      bench.say(t("This is the signal. Press Train, and the unit starts from zero weights."));
      bench.draw("signal", prediction, { run, until: 0 }, description);
      return bench.player.load([{}], () => t("Before training"));
    }
    bench.say(outcome(run), run.status === "diverged" ? "hint" : "");

    function drawFrame(frame) {
      bench.draw("signal", prediction, { run, until: frame.step }, description);
      showErrors(bench, run, frame.step);
      bench.part("formula").replaceChildren(...working(frame, spec.learning_rate));
      const names = [t("Samples back"), t("Weight")];
      const props = { series: [{ y: frame.weights }], names, height: 170 };
      bench.draw("weights", curves, props, t("The weight of each past sample. The numbers follow."));
      return t("Sample %(step)s", frame);
    }

    bench.player.load(run.frames, drawFrame, { play: cause === "button" });
  }

  return { show };
}
