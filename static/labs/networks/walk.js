// Steps through a few updates, a layer at a time.

import { html } from "../../drawing/elements.js";
import { unitNames } from "../../drawing/layers.js";
import { number } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";
import presentation, { stagesOf } from "../../pictures/presentation.js";
import { maths } from "../shell/formula.js";
import { deltaWorking, forwardWorking, updateWorking } from "./working.js";

const listed = (values) => values.map((value) => number(value, 3)).join("; ");

/** What happens at a stage: a sentence, the rule in symbols, and the rule in numbers. */
function account({ model }, spec, update, { pass, layer }) {
  const last = layer === model.sizes.length - 1;
  if (layer === 0) return [t("The pattern enters. No unit has worked out its output yet.")];
  if (pass === "forward") {
    return [
      last
        ? t("The output layer weighs what reaches it, and gives the network's answer.")
        : t("Each hidden unit adds up its weighted inputs and its bias, and applies φ."),
      "v = Σ w·x + b → y = φ(v)",
      forwardWorking(model, update.weights, update, layer),
    ];
  }
  if (pass === "back") {
    return [
      last
        ? t("The output's delta is its error times the slope of its activation.")
        : t("A hidden unit has no desired output. Deltas come back to it through its weights."),
      last ? "δ = (d − y)·φ′(v)" : "δ = (Σ δ·w)·φ′(v)",
      deltaWorking(model, update, layer),
    ];
  }
  const names = unitNames(model.sizes)[layer];
  const working = (j) => updateWorking(model, spec, update, layer, j);
  const folded = (name, j) =>
    html(
      "details",
      { open: j === 0, name: "updated-unit" },
      html("summary", {}, t("Weights into %(unit)s", { unit: name })),
      working(j),
    );
  return [
    t("Each weight moves by the delta where it ends, times the signal where it starts."),
    spec.momentum ? `Δw = η·δ·x + β·Δw(${t("previous")})` : "Δw = η·δ·x",
    names.length > 1 ? names.map(folded) : working(0),
  ];
}

/** Gives a function that loads a run. The place is kept while the network and the epoch are. */
export function walker(bench) {
  let [run, spec, steps, place, subject] = [null, null, [], 0, ""];

  function draw() {
    const { turn, stage, pass, layer } = steps[place];
    const { after, updates } = run.scene.walk;
    const update = updates[turn];
    const [sentence, rule, working = []] = account(run, spec, update, { pass, layer });
    bench.part("pattern").textContent = t(
      "Epoch %(epoch)s, row %(row)s: x = (%(x)s), and the desired output is d = %(d)s.",
      {
        epoch: after + 1 + Math.floor(turn / run.scene.rows.train),
        row: update.row + 1,
        x: listed(update.outputs[0]),
        d: listed(update.d),
      },
    );
    bench.part("stage").textContent = sentence;
    const stated = rule ? [html("p", { class: "rule" }, maths(rule))] : [];
    bench.part("working").replaceChildren(...stated, ...working);
    const description = t("The network at this step. Its numbers follow.");
    bench.draw("network", presentation, { run, update: turn, stage }, description);
    for (const item of bench.part("passes").children) {
      item.ariaCurrent = item.dataset.pass === pass ? "step" : null;
    }
    bench.part("back").ariaDisabled = place === 0;
    bench.part("forward").ariaDisabled = place === steps.length - 1;
  }

  function go(by) {
    if (!steps[place + by]) return;
    place += by;
    draw();
  }
  bench.part("back").addEventListener("click", () => go(-1));
  bench.part("forward").addEventListener("click", () => go(1));

  return (result, itsSpec) => {
    [run, spec] = [result, itsSpec];
    const { sizes, walk } = run.scene;
    steps = (walk?.updates ?? []).flatMap((_, turn) =>
      stagesOf(sizes).map((each, stage) => ({ ...each, turn, stage })),
    );
    bench.part("walk").hidden = !steps.length;
    if (!steps.length) return;
    bench.part("walk").classList.toggle("deep", sizes.length > 3);
    const now = JSON.stringify([spec.dataset, sizes, walk.after, steps.length]);
    if (now !== subject) [subject, place] = [now, 0];
    draw();
  };
}
