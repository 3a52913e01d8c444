import { number, percent } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { isPlanar } from "../drawing/scatter.js";
import { language, t } from "../i18n.js";
import curves from "../pictures/curves.js";
import somMesh from "../pictures/som-mesh.js";
import uMatrix from "../pictures/u-matrix.js";
import { working } from "./som/working.js";

const nameOf = ({ step }) =>
  step
    ? t("Iteration %(step)s", { step: step.toLocaleString(language).replace(/\./g, "\u202f") })
    : t("Before training");

function outcome({ summary }, { grid }) {
  return t(
    "Quantization error: %(quantization)s. Topographic error: %(topographic)s. Units that win no row: %(idle)s of %(units)s.",
    {
      quantization: number(summary.quantization_error, 4),
      topographic: percent(summary.topographic_error),
      idle: summary.idle_units,
      units: grid[0] * grid[1],
    },
  );
}

export default function somLab(bench) {
  loadPlot();

  function show(run, spec, cause) {
    const trained = cause !== "opening";
    const planar = isPlanar(run.scene);
    bench.form.classList.toggle("untrained", !trained);
    bench.part("plane").hidden = !planar;
    bench.part("no-plane").hidden = planar;
    bench.say(
      trained
        ? outcome(run, spec)
        : t("The units start in a heap. Press Train to see them spread."),
    );

    function drawFrame(frame, index) {
      const [moment, { step }] = [nameOf(frame), frame];
      const [rate, radius] = [run.curves.learning_rate[index], run.curves.radius[index]];
      if (planar) {
        const about = t("The map's units over the data. %(moment)s.", { moment });
        bench.draw("mesh", somMesh, { run, step, example: trained }, about);
      }
      const ridges = t("The U-matrix of the map. %(moment)s.", { moment });
      bench.draw("u-matrix", uMatrix, { run, step, size: 300 }, ridges);
      bench.part("formula").replaceChildren(...working(frame.example, rate, radius, run, spec));
      if (trained) {
        const names = [t("Thousands of iterations"), t("Quantization error")];
        const x = run.curves.step.map((each) => each / 1000);
        const props = { run, upTo: step / 1000, series: [{ x, y: "quantization_error" }], names };
        bench.draw("error", curves, props, t("The quantization error. The numbers follow."));
      }
      return `${moment} · η = ${number(rate, 3)} · σ = ${number(radius)}`;
    }
    const frames = trained ? run.frames : run.frames.slice(0, 1);
    bench.player.load(frames, drawFrame, { play: cause === "button" });
  }

  return { show };
}
