import { html, svg } from "../drawing/elements.js";
import { number, term } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import curves from "../pictures/curves.js";
import errorSurface from "../pictures/error-surface.js";
import plane from "../pictures/plane.js";
import { changeLine, errorLine, weightedSum } from "./delta/working.js";
import { equation } from "./shell/formula.js";

function outcome({ status, summary, curves: { train_mse: errors } }) {
  const fields = { epoch: summary.steps, mse: number(summary.train_mse, 4) };
  if (status === "converged") return t("It reached an MSE of %(mse)s at epoch %(epoch)s.", fields);
  if (status === "diverged") {
    return t(
      "It diverged at epoch %(epoch)s: each step overshot the valley by more than the last. Lower η.",
      fields,
    );
  }
  return errors.at(-1) > errors[0]
    ? t("The MSE grew to %(mse)s by epoch %(epoch)s: the steps are too long. Lower η.", fields)
    : t("At epoch %(epoch)s the MSE is %(mse)s, still above the error to reach.", fields);
}

function working({ weights, update }, spec) {
  const { x, net, output, error, slope, change, downhill, batch_change: total } = update;
  const [rate, bias] = [spec.learning_rate, x.length - 1];
  const w = bias > 1 ? "Δw₁" : "Δw";
  const sum = `${weightedSum(weights.slice(0, bias), x)} + ${term(weights[bias], 4)}`;
  const one = [
    html("p", {}, t("What one of the examples asks for:")),
    equation("v", sum, number(net, 4)),
    equation("y", "φ(v)", number(output, 4)),
    errorLine(update),
    changeLine(w, "η·e·φ′·x", [rate, error, slope, x[0]], change[0]),
    changeLine("Δb", "η·e·φ′", [rate, error, slope], change[bias]),
  ];
  if (spec.update !== "batch") return one;
  return [
    ...one,
    html("p", {}, t("The batch adds up all the examples:")),
    changeLine(w, "η·Σ e·φ′·x", [rate, downhill[0]], total[0]),
    changeLine("Δb", "η·Σ e·φ′", [rate, downhill[bias]], total[bias]),
  ];
}

function showFit(bench, { extent: [x], points, inputs, target }, { curve }) {
  const rows = points.train.x.map(([value], i) => ({ x: value, y: points.train.y[i] }));
  const [low, high] = [Math.min, Math.max].map((end) => end(...points.train.y));
  const y = [low - (high - low || 1) / 4, high + (high - low || 1) / 4];
  const across = (i) => x[0] + ((x[1] - x[0]) * i) / (curve.length - 1);
  const inside = (value) => value >= y[0] && value <= y[1];
  const over = (at) =>
    svg("polyline", {
      class: "curve",
      points: curve.flatMap((value, i) => (inside(value) ? at(across(i), value) : [])),
    });
  const props = { x, y, names: [inputs[0], target], points: rows, pointSize: 0.6, over };
  bench.draw("fit", plane, props, t("The examples, and the curve that the unit fits to them."));
}

export default function deltaLab(bench) {
  function show(run, spec, cause) {
    const trained = cause !== "opening";
    const { scene } = run;
    bench.form.classList.toggle("untrained", !trained);
    if (trained) bench.say(outcome(run), run.status === "converged" ? "" : "hint");
    else bench.say(t("These are the weights before training. Press Train to see them learn."));
    if (!run.frames.length) return;
    bench.part("surface-panel").hidden = !scene.surface;
    bench.part("slice").hidden = run.frames[0].weights?.length === 2;
    bench.part("fit-panel").hidden = !run.frames[0].curve;

    function drawFrame(frame, index) {
      if (scene.surface) {
        const description = t("Contours of the error, and the path that the weights take.");
        bench.draw("surface", errorSurface, { run, frame: index }, description);
      }
      if (frame.curve) showFit(bench, scene, frame);
      bench.part("formula").replaceChildren(...(frame.update ? working(frame, spec) : []));
      const errors = run.curves.train_mse;
      if (trained) {
        const props = { run, series: [{ y: "train_mse" }], names: [t("Epoch"), t("MSE")] };
        const view = { upTo: frame.step, log: errors.every(Boolean) };
        bench.draw("errors", curves, { ...props, ...view }, t("The MSE. The numbers follow."));
      }
      return t("Epoch %(step)s: MSE %(mse)s", { step: frame.step, mse: number(errors[index], 4) });
    }

    const frames = trained ? run.frames : run.frames.slice(0, 1);
    bench.player.load(frames, drawFrame, { play: cause === "button" });
  }

  return { show };
}
