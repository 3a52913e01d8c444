import { namer } from "../drawing/branches.js";
import { html } from "../drawing/elements.js";
import { number, percent, shown } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import tree from "../pictures/tree.js";
import { NAMES } from "./c45/names.js";
import { stagesOf } from "./c45/stages.js";
import { working } from "./c45/working.js";

const named = namer(NAMES);

function outcome({ summary }) {
  const train = percent(summary.train_accuracy);
  const size = t("Leaves: %(leaves)s. Nodes: %(nodes)s, of %(grown_nodes)s grown.", summary);
  if (summary.validation_hits === null)
    return `${size} ${t("It gets %(train)s of the training rows right.", { train })}`;
  const hits = t(
    "It gets %(train)s of the training rows right, and %(validation)s of those held out.",
    {
      train,
      validation: percent(summary.validation_hits),
    },
  );
  return `${size} ${hits}`;
}

function nameOf({ kind, split, review }) {
  if (kind === "start") return t("Before the first split");
  if (kind === "split") return t("Split %(step)s", split);
  if (kind === "dropped") return t("Dropping idle splits");
  if (kind === "end") return t("The finished tree");
  if (review.outcome === "kept") return t("Pruning: the subtree stays");
  return review.outcome === "leaf"
    ? t("Pruning: it becomes a leaf")
    : t("Pruning: a branch is raised");
}

function ruleOf({ conditions, label, rows, errors }) {
  const test = ({ attribute, relation, value }) =>
    `${named(attribute)} ${relation} ${relation === "=" ? named(value) : shown(value, 4)}`;
  const opening = conditions.length
    ? t("If %(tests)s, then", { tests: conditions.map(test).join(" ∧ ") })
    : t("Always");
  const cover = t("Rows: %(rows)s. Wrong: %(errors)s.", {
    rows: number(rows, 1),
    errors: number(errors, 1),
  });
  const note = html("span", { class: "control-help" }, cover);
  return html("li", {}, `${opening} `, html("b", {}, named(label)), ". ", note);
}

export default function treeLab(bench) {
  function show(run, spec, cause) {
    const grown = cause !== "opening";
    bench.form.classList.toggle("untrained", !grown);
    bench.say(grown ? outcome(run) : t("All the rows start in one leaf. Press Grow to split it."));
    bench.part("rules").replaceChildren(...(grown ? run.scene.rules.map(ruleOf) : []));
    bench.part("partial").hidden = !grown || run.frames.length === run.summary.steps;

    function drawStage(stage) {
      const { model, marked, faded } = stage;
      const moment = nameOf(stage);
      const about = t("The tree, whose rules are listed below. %(moment)s.", { moment });
      bench.draw("tree", tree, { model, marked, faded, names: NAMES }, about);
      bench.part("formula").replaceChildren(...working(stage, spec));
      return moment;
    }
    const stages = stagesOf(run);
    bench.player.load(grown ? stages : stages.slice(0, 1), drawStage, { play: cause === "button" });
  }

  return { show };
}
