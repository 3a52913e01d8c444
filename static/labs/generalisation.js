import { number, percent } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import confusion, { sum } from "../pictures/confusion.js";
import { lowestValidation } from "../pictures/error-curves.js";
import { encodedRow } from "./networks/encoding.js";
import { begin, drawAnswer, drawProgress, epochName, outcome } from "./networks/training.js";

function report(run) {
  if (run.status === "diverged") return outcome(run);
  if (!run.curves.validation_mse) {
    return `${outcome(run)} ${t("No rows are left for validation, so nothing shows whether it generalises.")}`;
  }
  const lowest = lowestValidation(run.curves);
  const validated = t(
    "The validation error ended at %(last)s. Its lowest point on the chart is %(error)s, at epoch %(epoch)s.",
    {
      last: number(run.summary.validation_mse, 4),
      error: number(lowest.error, 4),
      epoch: lowest.step,
    },
  );
  return `${outcome(run)} ${validated}`;
}

function sizes({ scene, summary, model }) {
  return t(
    "Attributes: %(attributes)s. Inputs: %(inputs)s. Weights and biases: %(weights)s. Rows: %(train)s for training and %(validation)s for validation.",
    {
      attributes: model.encoder.attributes.length,
      inputs: scene.sizes[0],
      weights: summary.weights,
      validation: 0,
      ...scene.rows,
    },
  );
}

/** What always answering the commonest class of the training rows would score. */
function baseline({ train, validation = train }, classes) {
  const totals = train.map(sum);
  const commonest = totals.indexOf(Math.max(...totals));
  return t(
    "For comparison, always answering “%(name)s” gives the right class in %(share)s of the rows.",
    {
      name: classes[commonest],
      share: percent(sum(validation[commonest]) / sum(validation.flat())),
    },
  );
}

export default function generalisationLab(bench) {
  const side = bench.part("side");
  let [run, row] = [null, 0];
  loadPlot();

  function drawRow() {
    const { encoded } = run.scene;
    bench.part("encoding").hidden = !encoded;
    if (!encoded) return;
    bench.part("row").replaceChildren(encodedRow(run.model.encoder, encoded[row % encoded.length]));
  }

  function drawConfusion() {
    const { index } = bench.player;
    const tables = run.frames[index].confusion;
    bench.part("confused").hidden = !tables;
    bench.part("baseline").textContent = tables ? baseline(tables, run.scene.classes) : "";
    if (!tables) return;
    side.options[0].disabled = !tables.validation;
    if (!tables.validation) side.value = "train";
    bench.part("confusion").replaceChildren(confusion({ run, frame: index, side: side.value }));
  }

  function drawFrame(frame, index) {
    drawProgress(bench, run, index, { lowest: true, height: 260 });
    drawAnswer(bench, run, index);
    drawConfusion();
    return epochName(frame);
  }

  side.addEventListener("change", drawConfusion);
  bench.part("another").addEventListener("click", () => {
    row += 1;
    drawRow();
  });

  function show(result, spec, cause) {
    const trained = cause !== "opening";
    if (!begin(bench, result, trained)) return;
    run = result;
    bench.part("sizes").textContent = sizes(run);
    drawRow();
    if (!trained) {
      bench.say(t("This is how the network receives the data. Press Train to see how it does."));
      return;
    }
    bench.say(report(run), run.status === "diverged" ? "hint" : "");
    bench.player.load(run.frames, drawFrame, { play: cause === "button" });
  }

  return { show };
}
