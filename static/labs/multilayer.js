import { html } from "../drawing/elements.js";
import { unitNames } from "../drawing/layers.js";
import { percent } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import unitMaps from "../pictures/unit-maps.js";
import { layerEditor } from "./networks/layer-editor.js";
import {
  begin,
  drawAnswer,
  drawProgress,
  epochName,
  lookAgain,
  outcome,
  sameTraining,
  toneOf,
} from "./networks/training.js";
import { forwardWorking } from "./networks/working.js";

const NETWORK_HEIGHT = 300; // pixels; adding a unit to a small network then moves nothing else

function report(run) {
  const { weights, validation_accuracy: accuracy } = run.summary;
  const size = t("Weights and biases: %(weights)s.", { weights });
  const validated = t("Validation points in the right class: %(share)s.", {
    share: percent(accuracy),
  });
  return [outcome(run), accuracy === null ? "" : validated, size].join(" ");
}

export default function multilayerLab(bench) {
  const updateEditor = layerEditor(bench, { mostLayers: 3, mostUnits: 8 });
  const chooser = bench.part("unit");
  let [run, spec, trained] = [null, null, false];
  let [chosen, hovered] = ["", null]; // names of units
  loadPlot();

  function moveProbe(point) {
    const probe = point.map((value) => Math.round(value * 100) / 100);
    bench.controls.load({ ...bench.spec, probe });
    bench.run(lookAgain(run));
  }

  function drawUnits() {
    const { index } = bench.player;
    const frame = run.frames[index];
    const { sizes } = run.scene;
    const hidden = unitNames(sizes).slice(1, -1).flat();
    const unit = hidden.indexOf(hovered ?? chosen);
    chooser.value = frame.field && unit >= 0 ? hidden[unit] : "";
    const probing = trained && spec.probe ? { marked: spec.probe, onPick: moveProbe } : {};
    const drawable = drawAnswer(bench, run, index, { unit, ...probing });
    const host = bench.part("network");
    host.hidden = !(drawable && frame.weights && (frame.units || !hidden.length));
    bench.part("undrawn").hidden = !host.hidden;
    if (host.hidden) return;
    const description = t("A network of %(sizes)s units, each with a map of its output.", {
      sizes: sizes.join("–"),
    });
    const props = { run, frame: index, chosen: hidden[unit], height: NETWORK_HEIGHT };
    bench.draw("network", unitMaps, props, description);
  }

  function drawFrame(frame, index) {
    drawUnits();
    if (trained) drawProgress(bench, run, index);
    bench.part("probing").hidden = !frame.probe;
    if (frame.probe) {
      const layer = (_, gap) => forwardWorking(run.model, frame.weights, frame.probe, gap + 1);
      bench.part("forward").replaceChildren(...frame.probe.nets.flatMap(layer));
    }
    return epochName(frame);
  }

  function listUnits() {
    const names = run.frames[0].field ? unitNames(run.scene.sizes).slice(1, -1).flat() : [];
    chooser.replaceChildren(
      html("option", { value: "" }, t("the whole network")),
      ...names.map((name) => html("option", { value: name }, t("hidden unit %(name)s", { name }))),
    );
    chooser.disabled = !names.length;
  }

  function hover(name) {
    if (name === hovered) return;
    hovered = name;
    drawUnits();
  }
  const unitAt = ({ target }) => target.closest("[data-unit]")?.dataset.unit ?? null;
  const network = bench.part("network");
  network.addEventListener("pointermove", (event) => hover(unitAt(event)));
  network.addEventListener("pointerleave", () => hover(null));
  // Not `click`: during a replay the unit is redrawn between the press and the release.
  network.addEventListener("pointerup", (event) => {
    chosen = unitAt(event) === chosen ? "" : unitAt(event);
    drawUnits();
  });
  chooser.addEventListener("change", () => {
    chosen = chooser.value;
    drawUnits();
  });

  function show(result, itsSpec, cause) {
    updateEditor();
    const place = trained && sameTraining(spec, itsSpec) ? bench.player.index : null;
    const rebuilt = ["dataset", "hidden", "activation"].some(
      (k) => `${spec?.[k]}` !== `${itsSpec[k]}`,
    );
    if (!begin(bench, result, cause !== "opening")) return;
    [run, spec, trained] = [result, itsSpec, cause !== "opening"];
    if (trained) bench.say(report(run), toneOf(run));
    else bench.say(t("The weights are still random. Press Train, or change anything."));
    listUnits();
    const play = cause === "button" || rebuilt;
    bench.player.load(trained ? run.frames : run.frames.slice(0, 1), drawFrame, { play });
    if (place !== null && !play) bench.player.seek(place);
  }

  return { show };
}
