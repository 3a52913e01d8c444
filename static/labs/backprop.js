import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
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
import { walker } from "./networks/walk.js";

export default function backpropLab(bench) {
  const updateEditor = layerEditor(bench, { mostLayers: 2, mostUnits: 4 });
  const walkThrough = walker(bench);
  let [run, spec, trained] = [null, null, false];
  loadPlot();

  bench.part("walk-here").addEventListener("click", () => {
    bench.change({ walk_after: run.frames[bench.player.index].step }, lookAgain(run));
    bench.part("forward").focus();
    bench.part("walk").scrollIntoView({ block: "nearest" });
  });

  function drawFrame(frame, index) {
    drawAnswer(bench, run, index);
    drawProgress(bench, run, index);
    return epochName(frame);
  }

  function show(result, itsSpec, cause) {
    updateEditor();
    const place = trained && sameTraining(spec, itsSpec) ? bench.player.index : null;
    walkThrough(result, itsSpec);
    if (!begin(bench, result, cause !== "opening")) return;
    [run, spec, trained] = [result, itsSpec, cause !== "opening"];
    if (!trained) {
      bench.say(t("Follow the first pattern with Next step, or press Train."));
      return;
    }
    bench.say(outcome(run), toneOf(run));
    bench.player.load(run.frames, drawFrame, { play: cause === "button" });
    if (cause === "button") bench.part("training").scrollIntoView({ block: "nearest" });
    else if (place !== null) bench.player.seek(place);
  }

  return { show };
}
