import { html } from "../drawing/elements.js";
import { number, percent, signed, subscript, term } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { isPlanar } from "../drawing/scatter.js";
import { t } from "../i18n.js";
import curves from "../pictures/curves.js";
import prototypes from "../pictures/prototypes.js";
import { equation } from "./shell/formula.js";

const nameOf = ({ step }) => (step ? t("Epoch %(epoch)s", { epoch: step }) : t("Before training"));

function outcome({ status, summary }) {
  if (status === "diverged") {
    return t(
      "It diverged at epoch %(epoch)s: prototypes were pushed away more than they were pulled in. Lower the rate, or add prototypes.",
      { epoch: summary.steps },
    );
  }
  const train = percent(summary.train_accuracy);
  if (summary.validation_accuracy === null)
    return t("It gets %(train)s of the training rows right.", { train });
  return t("It gets %(train)s of the training rows right, and %(validation)s of those held out.", {
    train,
    validation: percent(summary.validation_accuracy),
  });
}

function working(example, { classes, labels }) {
  const names = { row: classes[example.class], winner: classes[labels[example.winner]] };
  const right = example.class === labels[example.winner];
  const sign = right ? "+" : "−";
  const change = (x, i) =>
    equation(
      `Δw${subscript(i + 1)}`,
      `${sign}${number(example.rate, 4)}·(${number(x, 4)} − ${term(example.w[i], 4)})`,
      signed(example.change[i], 4),
    );
  const verdict = right
    ? t("The row and its nearest prototype are both of class %(row)s, so it moves closer.", names)
    : t(
        "The row is of class %(row)s and its nearest prototype is %(winner)s, so it moves away.",
        names,
      );
  return [html("p", {}, verdict), equation("Δw", `${sign}η·(x − w)`), ...example.x.map(change)];
}

function accuracy(run, upTo) {
  const sides = { train_accuracy: t("Training"), validation_accuracy: t("Validation") };
  const series = Object.entries(sides)
    .filter(([y]) => run.curves[y])
    .map(([y, label]) => ({ y, label }));
  return { run, upTo, series, names: [t("Epoch"), t("Share of rows right")] };
}

export default function lvqLab(bench) {
  loadPlot();

  function show(run, spec, cause) {
    const trained = cause !== "opening";
    const planar = isPlanar(run.scene);
    bench.form.classList.toggle("untrained", !trained);
    bench.part("plane").hidden = !planar;
    bench.part("no-plane").hidden = planar;
    if (trained) bench.say(outcome(run), run.status === "diverged" ? "hint" : "");
    else bench.say(t("Each prototype starts on a row of its class. Press Train to see them move."));

    function drawFrame(frame, index) {
      const moment = nameOf(frame);
      if (planar) {
        const about = t("The prototypes and the region of each class. %(moment)s.", { moment });
        bench.draw("prototypes", prototypes, { run, frame: index, example: trained }, about);
      }
      bench.part("formula").replaceChildren(...working(frame.example, run.scene));
      if (trained) {
        const about = t("The share of rows right after each epoch. The numbers follow.");
        bench.draw("accuracy", curves, accuracy(run, frame.step), about);
      }
      return moment;
    }
    const frames = trained ? run.frames : run.frames.slice(0, 1);
    bench.player.load(frames, drawFrame, { play: cause === "button" });
  }

  return { show };
}
