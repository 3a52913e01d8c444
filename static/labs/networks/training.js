// What the labs on backpropagation all say and draw about a run.

import { table } from "../../drawing/elements.js";
import { number, percent } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";
import boundary from "../../pictures/boundary.js";
import errorCurves from "../../pictures/error-curves.js";
import fit from "../../pictures/fit.js";

const QUICK = 0.3; // CPU seconds; a longer preview might be cut short

export const epochName = ({ step }) =>
  step ? t("Epoch %(epoch)s", { epoch: step }) : t("Before training");

export function outcome({ status, summary }) {
  const fields = { epoch: summary.steps, error: number(summary.train_mse, 4) };
  if (status === "diverged") {
    return t(
      "It diverged at epoch %(epoch)s: each update overshot more than the one before. Lower η or β.",
      fields,
    );
  }
  return status === "converged"
    ? t("It reached the target at epoch %(epoch)s, with a training error of %(error)s.", fields)
    : t("It stopped at epoch %(epoch)s, with a training error of %(error)s.", fields);
}

export const toneOf = ({ status }) => (status === "converged" ? "" : "hint");

/** Another look at the same training is not logged as a run, if it can be had at once. */
export const lookAgain = (run) => (run.summary.seconds < QUICK ? "drag" : "change");

/** Whether two specs train alike, whatever they ask to be shown. */
export function sameTraining(one, other) {
  const essence = (spec) => JSON.stringify({ ...spec, probe: null, walk_after: null });
  return essence(one) === essence(other);
}

/** Draws the boundary or the fitted curve, and answers whether the data allow either. */
export function drawAnswer(bench, run, index, props = {}) {
  const frame = run.frames[index];
  const drawable = Boolean(frame.field ?? frame.curve);
  bench.part("answer").hidden = !drawable;
  if (!drawable) return false;
  const description = t("The data, and what the network answers. %(moment)s.", {
    moment: epochName(frame),
  });
  bench.draw("answer", frame.field ? boundary : fit, { run, frame: index, ...props }, description);
  return true;
}

export function drawProgress(bench, run, index, props = {}) {
  const { curves } = run;
  const description = t("The mean squared error after each epoch. The numbers follow.");
  bench.draw("errors", errorCurves, { run, upTo: curves.step[index], ...props }, description);
  const sides = [
    ["train", t("Training")],
    ["validation", t("Validation")],
  ].filter(([side]) => `${side}_mse` in curves);
  const rows = [
    ["mse", t("Error (MSE)"), (value) => number(value, 4)],
    ["accuracy", t("Right class"), percent],
    ["hits", t("Hits (±0.35)"), percent],
  ]
    .filter(([measure]) => `train_${measure}` in curves)
    .map(([measure, name, written]) => [
      name,
      ...sides.map(([side]) => written(curves[`${side}_${measure}`][index])),
    ]);
  const head = [t("Measure"), ...sides.map(([, name]) => name)];
  bench.part("scores").replaceChildren(table(head, rows));
}

/** A run made elsewhere may have kept no frames. Answers whether there is anything to draw. */
export function begin(bench, run, trained) {
  const framed = run.frames.length > 0;
  bench.form.classList.toggle("untrained", !trained || !framed);
  if (!framed) bench.say(outcome(run), toneOf(run));
  return framed;
}
