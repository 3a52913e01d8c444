import { html } from "../drawing/elements.js";
import { number, signed, term } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import conditioning from "../pictures/conditioning.js";
import network from "../pictures/network.js";
import plane from "../pictures/plane.js";
import truthTable from "../pictures/truth-table.js";
import { equation, maths, products } from "./shell/formula.js";

const trialName = (trial) =>
  ({ bell: t("bell"), food: t("food"), both: t("both"), nothing: t("nothing") })[trial];

function outcome({ summary, model }, spec) {
  if (spec.task === "gate") {
    return summary.rows_right === 4
      ? t("All 4 rows are right: the network computes this gate.")
      : t("Right rows: %(right)s of 4.", { right: summary.rows_right });
  }
  const [food, bell] = model.weights.map((weight) => number(weight, 4));
  const weights = t("The food weighs %(food)s and the bell %(bell)s.", { food, bell });
  const trial = summary.conditioned_after;
  const verdict = trial
    ? t("After trial %(trial)s, the bell alone makes the dog salivate.", { trial })
    : t("The bell alone does not make the dog salivate.");
  return `${verdict} ${weights}`;
}

function working({ x, y, net, change }, before, names, spec) {
  if (!x) {
    const invitation = t("Step through the run to see each change with its numbers.");
    return [html("p", {}, invitation), equation("Δw", "η·x·y")];
  }
  const response =
    spec.task === "gate"
      ? [html("p", {}, maths(t("The teacher holds the output at y = %(y)s.", { y: number(y) })))]
      : [equation("v", products(before.weights, x), number(net, 4))];
  if (spec.task !== "gate") {
    response[0].lastChild.append(html("span", {}, maths(`${y ? "≥" : "<"} 1 → y = ${y}`)));
  }
  const rule = (name, i) => {
    const filled = `${number(spec.learning_rate, 4)}·${term(x[i])}·${term(y)}`;
    return equation(name, name === "Δb" ? "η·1·y" : "η·x·y", filled, signed(change[i], 4));
  };
  return [...response, ...names.map(rule)];
}

function showUnit(bench, { x = [], y, weights }, spec, threshold) {
  const gate = spec.task === "gate";
  const names = gate ? ["x₁", "x₂"] : [t("food"), t("bell")];
  const inputs = names.map((label, i) => ({ label, value: x[i], lit: x[i] === 1 }));
  const output = { label: "y", value: y, lit: y === 1 };
  if (!gate && !x.length) for (const input of inputs) input.value = "";
  const layers = [inputs, [{ ...output, ...(gate ? { bias: weights[2] } : { threshold }) }]];
  const description = t("The unit, with weights %(first)s and %(second)s.", {
    first: number(weights[0]),
    second: number(weights[1]),
  });
  bench.draw("network", network, { layers, weights: [[weights.slice(0, 2)]] }, description);
}

function showBoundary(bench, { table }, { weights: [w1, w2, bias] }, spec) {
  const props = {
    x: spec.bipolar ? [-2, 2] : [-0.5, 1.5],
    size: 320,
    points: table.map(({ inputs: [x, y], target }) => ({ x, y, class: target })),
    lines: w1 || w2 || bias ? [{ weights: [w1, w2], bias, shade: true }] : [],
  };
  bench.draw("plane", plane, props, t("The points on a plane, and the lines that divide it."));
}

export default function hebbLab(bench) {
  const list = bench.part("trials");
  const setTrials = (trials) => bench.change({ trials: trials.slice(0, list.dataset.most) });
  for (const button of bench.form.querySelectorAll("[data-trial]")) {
    button.addEventListener("click", () => setTrials([...bench.spec.trials, button.dataset.trial]));
  }
  bench.part("undo").addEventListener("click", () => setTrials(bench.spec.trials.slice(0, -1)));
  bench.part("clear").addEventListener("click", () => setTrials([]));

  function showTrials(run, spec, step) {
    const item = (trial, i) => {
      const salivates = i < step && run.frames[i + 1].y === 1;
      const marks = { class: salivates && "salivates", "aria-current": i + 1 === step && "step" };
      return html("li", marks, trialName(trial), salivates && ` → ${t("salivates")}`);
    };
    list.replaceChildren(...spec.trials.map(item));
  }

  function show(run, spec, cause) {
    const [trained, gate] = [cause !== "opening", spec.task === "gate"];
    bench.form.classList.toggle("untrained", !trained);
    for (const name of ["schedule", "history"]) bench.part(name).hidden = gate;
    for (const name of ["boundary", "results"]) bench.part(name).hidden = !gate;
    if (trained) bench.say(outcome(run, spec), gate && run.status === "converged" ? "right" : "");
    else bench.say(t("These are the weights before training. Press Train to see them learn."));
    if (gate) bench.draw("table", truthTable, { run });
    const names = gate ? ["Δw₁", "Δw₂", "Δb"] : [`Δw (${t("food")})`, `Δw (${t("bell")})`];

    function drawFrame(frame, step) {
      showUnit(bench, frame, spec, run.scene.threshold);
      bench.part("formula").replaceChildren(...working(frame, run.frames[step - 1], names, spec));
      if (gate) showBoundary(bench, run.scene, frame, spec);
      else showTrials(run, spec, step);
      if (trained && !gate) {
        const description = t("The two weights after each trial. The numbers follow.");
        bench.draw("weights", conditioning, { run, upTo: step }, description);
      }
      if (!step) return t("Before training");
      return gate
        ? t("Row %(step)s of 4", { step })
        : t("Trial %(step)s: %(trial)s", { step, trial: trialName(spec.trials[step - 1]) });
    }

    const frames = trained ? run.frames : run.frames.slice(0, 1);
    bench.player.load(frames, drawFrame, { play: cause === "button" });
  }

  return { show };
}
