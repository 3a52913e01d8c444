import { html, table } from "../drawing/elements.js";
import { number, percent } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import curves from "../pictures/curves.js";
import oreRules from "../pictures/ore-rules.js";

function inWords(rule) {
  const names = { density: t("density"), conductivity: t("conductivity") };
  const tests = Object.entries(rule).flatMap(([name, bounds]) =>
    bounds.flatMap((bound, i) => (bound === null ? [] : `${names[name]} ${">≤"[i]} ${number(bound)}`)),
  );
  return tests.join(` ${t("and")} `) || t("Every rock is ore.");
}

function scores(frame) {
  return table(
    [t("Rules"), t("On the examples"), t("On 1,000 new rocks")],
    [
      [t("Written"), percent(frame.written_train_hits), percent(frame.written_hits)],
      [t("Learnt"), percent(frame.train_hits), percent(frame.validation_hits)],
    ],
  );
}

function showCurve(bench, run, upTo) {
  const line = (name, label) => ({ x: run.curves.step, y: run.curves[name].map((y) => 100 * y), label });
  const series = [line("written_hits", t("Written")), line("validation_hits", t("Learnt"))];
  const names = [t("Examples seen"), t("New rocks right (%)")];
  bench.draw("curve", curves, { series, names, upTo }, t("Hits on new rocks, by examples seen."));
}

export default function expertLab(bench) {
  bench.resizer("rules", {
    grow: () => bench.change({ rules: [...bench.spec.rules, { density: 4, conductivity: 80 }] }),
    shrink: () => bench.change({ rules: bench.spec.rules.slice(0, -1) }),
  });

  function show(run, spec, cause) {
    const trained = cause !== "opening";
    bench.form.classList.toggle("untrained", !trained);
    const [written, learnt] = [run.summary.written_hits, run.summary.validation_hits].map(percent);
    bench.say(
      trained
        ? t("On new rocks, your rules get %(written)s right and the learnt ones %(learnt)s.", { written, learnt })
        : t("The tinted region is what your rules call ore."),
    );

    function drawFrame(frame) {
      const props = { run, frame: run.frames.indexOf(frame) };
      bench.draw("written", oreRules, props, t("The rocks, and the region that your rules call ore."));
      if (trained) {
        const description = t("The rocks, and the region that the learnt rules call ore.");
        bench.draw("learnt", oreRules, { ...props, learnt: true }, description);
        bench.part("scores").replaceChildren(scores(frame));
        const rules = frame.rules.length ? frame.rules.map(inWords) : [t("No rock is ore.")];
        bench.part("readout").replaceChildren(...rules.map((rule) => html("li", {}, rule)));
        showCurve(bench, run, frame.step);
      }
      return t("With %(step)s examples", frame);
    }

    bench.player.load(trained ? run.frames : run.frames.slice(-1), drawFrame, { play: cause === "button" });
  }

  return { show };
}
