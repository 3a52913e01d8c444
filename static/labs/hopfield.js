import { html } from "../drawing/elements.js";
import { number, signed, term } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import curves from "../pictures/curves.js";
import pixels from "../pictures/pixels.js";
import { memoryDesk } from "./hopfield/memories.js";
import { equation } from "./shell/formula.js";

function ending({ status, scene }) {
  if (status !== "converged") return t("It was still changing when its sweeps ran out.");
  if (scene.recalled) return t("It came to rest on %(label)s.", { label: scene.recalled });
  if (scene.negative_of)
    return t("It came to rest on the negative of %(label)s.", { label: scene.negative_of });
  return t("It came to rest on a pattern that was never stored.");
}

function outcome(run) {
  const { flips, wrong_pixels: wrong } = run.summary;
  const counts = t("Pixels flipped: %(flips)s. Different from the undamaged letter: %(wrong)s.", {
    flips,
    wrong,
  });
  return `${ending(run)} ${counts}`;
}

function working(frame, before, columns) {
  const say = (sentence) => html("p", {}, sentence);
  if (!frame.step) {
    return [say(t("Step through the recall to see why each pixel flips.")), equation("v", "Σ w·s")];
  }
  const place = { row: Math.floor(frame.unit / columns) + 1, column: (frame.unit % columns) + 1 };
  const sums = `${term(frame.from_ink)}·(+1) + ${term(frame.from_paper)}·(−1)`;
  const turned =
    frame.net > 0 ? t("Positive, so it turns to ink.") : t("Negative, so it turns to paper.");
  const fall = frame.flipped ? [`−2·|${number(frame.net)}|`] : [];
  return [
    say(t("Row %(row)s, column %(column)s adds up its weights from ink and from paper:", place)),
    equation("v", sums, signed(frame.net)),
    say(frame.flipped ? turned : t("It stays as it is.")),
    equation("ΔE", ...fall, number(frame.energy - before.energy)),
  ];
}

export default function hopfieldLab(bench) {
  const desk = memoryDesk(bench);
  loadPlot();

  function show(run, spec, cause) {
    const { scene, frames, summary } = run;
    const recalled = cause !== "opening";
    bench.form.classList.toggle("untrained", !recalled);
    if (recalled) bench.say(outcome(run), summary.wrong_pixels ? "hint" : "right");
    else bench.say(t("The network starts from the damaged letter. Press Recall to let it settle."));
    desk.show(run, spec, recalled);

    function drawFrame(frame, index) {
      const before = frames[index - 1] ?? frame;
      const moment = t("Update %(step)s. Energy: %(energy)s", {
        step: frame.step,
        energy: number(frame.energy),
      });
      const drawings = [
        { pixels: frames[0].pixels, original: scene.original, label: t("Damaged") },
        { pixels: frame.pixels, original: before.pixels, label: t("Now") },
      ];
      const about = t("The damaged letter, and the network's state. %(moment)s.", { moment });
      bench.draw("state", pixels, { drawings, columns: scene.width, size: 154 }, about);
      bench.part("formula").replaceChildren(...working(frame, before, scene.width));
      if (recalled) {
        const names = [t("Update"), t("Energy")];
        const props = { run, upTo: frame.step, series: [{ y: "energy" }], names };
        bench.draw("energy", curves, props, t("The energy after each update. The numbers follow."));
      }
      return moment;
    }
    bench.player.load(recalled ? frames : frames.slice(0, 1), drawFrame, {
      play: cause === "button",
    });
  }

  return { show };
}
