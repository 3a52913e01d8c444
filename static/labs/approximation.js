import { table } from "../drawing/elements.js";
import { number } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import approximations, { methodNames } from "../pictures/approximations.js";
import race from "../pictures/race.js";
import { firingDesk } from "./genetic/firings.js";

function outcome({ summary, scene }) {
  const methods = Object.entries(methodNames());
  const sentence = ([method, name]) => {
    const { status, steps } = scene.methods?.[method] ?? {};
    if (status !== "diverged") return `${name}: ${number(summary[`${method}_mse`], 4)}.`;
    const epoch = method === "hybrid" ? summary.epochs : steps.at(-1);
    return t("%(name)s: diverged at epoch %(epoch)s, as its steps were too long. Lower η.", {
      name,
      epoch,
    });
  };
  return [t("Final errors."), ...methods.map(sentence)].join(" ");
}

function costs({ summary, scene }) {
  const methods = Object.keys(methodNames());
  const row = (name, write) => [name, ...methods.map(write)];
  const figure = (measure, decimals) => (method) => {
    const value = summary[`${method}_${measure}`];
    return value === null ? "–" : number(value, decimals);
  };
  return table(
    [t("Method"), t("GA"), t("Backprop."), t("Hybrid")],
    [
      row(t("Final error"), figure("mse", 4)),
      row(t("Target reached"), (m) =>
        scene.methods[m].status === "converged" ? t("Yes") : t("No"),
      ),
      row(t("Network evaluations"), figure("evaluations", 0)),
      row(t("CPU seconds"), figure("seconds", 4)),
    ],
  );
}

export default function approximationLab(bench) {
  const showFirings = firingDesk(bench);
  loadPlot();

  function show(run, spec, cause) {
    const trained = cause !== "opening";
    if (!run.frames.length) return bench.say(outcome(run));
    const diverged = Object.values(run.scene.methods).some(({ status }) => status === "diverged");
    bench.form.classList.toggle("untrained", !trained);
    if (trained) bench.say(outcome(run), diverged ? "hint" : "");
    else {
      bench.say(
        t(
          "All three start from one random population: backpropagation from its first network, the others from all of it. Their best is drawn.",
        ),
      );
    }
    const drawFrame = ({ step }, frame) => {
      const fits = t("The function's points, and the curve that each method has fitted.");
      bench.draw("fits", approximations, { run, frame }, fits);
      const errors = t("Each method's error against its network evaluations. The numbers follow.");
      if (trained) bench.draw("errors", race, { run, upTo: step }, errors);
      return step ? t("Network evaluations: %(step)s", { step }) : t("Before training");
    };
    const frames = trained ? run.frames : run.frames.slice(0, 1);
    bench.player.load(frames, drawFrame, { play: cause === "button" });
    if (!trained) return;
    bench.part("costs").replaceChildren(costs(run));
    showFirings(run);
  }
  return { show };
}
