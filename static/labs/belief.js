import { html } from "../drawing/elements.js";
import { number, percent, term } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import belief from "../pictures/belief.js";
import curves from "../pictures/curves.js";
import { equation, maths } from "./shell/formula.js";

const short = (value) => number(value, 3);

function nameOf({ item, right }) {
  const step = { easy: t("easy"), middling: t("middling"), hard: t("hard") }[item];
  return right ? t("%(step)s, right", { step }) : t("%(step)s, wrong", { step });
}

function working(frame, before) {
  if (!before) {
    const invitation = t("Step through the run to see each change with its numbers.");
    return [html("p", {}, invitation), equation("Δm", "v·(y − p)·c")];
  }
  const [m, v, p, h, c] = [before.mean, before.variance, frame.p, frame.h, frame.c].map(short);
  const known = t("The step's ease is f = %(ease)s, and the answer is y = %(y)s.", {
    ease: short(frame.ease),
    y: frame.y,
  });
  return [
    html("p", {}, maths(known)),
    equation("p", "φ((m + f) / √(1 + π·v/8))", `φ((${m} + ${term(frame.ease)}) / √(1 + π·${v}/8))`, p),
    equation("h", "p·(1 − p)", `${p}·(1 − ${p})`, h),
    equation("c", "1 / (1 + h·v)", `1 / (1 + ${h}·${v})`, c),
    equation("m′", "m + v·(y − p)·c", `${m} + ${v}·(${frame.y} − ${p})·${c}`, short(frame.mean)),
    equation("v′", "v − v^{2}·h·c", `${v} − ${v}^{2}·${h}·${c}`, short(frame.variance)),
  ];
}

export default function beliefLab(bench) {
  const list = bench.part("answers");
  const setAnswers = (answers) => bench.change({ answers: answers.slice(0, list.dataset.most) });
  for (const button of bench.form.querySelectorAll("[data-item]")) {
    const answer = { item: button.dataset.item, right: "right" in button.dataset };
    button.addEventListener("click", () => setAnswers([...bench.spec.answers, answer]));
  }
  bench.part("undo").addEventListener("click", () => setAnswers(bench.spec.answers.slice(0, -1)));
  bench.part("clear").addEventListener("click", () => setAnswers([]));

  function show(run, spec, cause) {
    const trained = cause !== "opening";
    const frames = trained ? run.frames : run.frames.slice(0, 1);
    bench.form.classList.toggle("untrained", !trained);
    const chance = percent(frames.at(-1).chance);
    bench.say(
      trained
        ? t("The tutor now gives a middling step a chance of %(chance)s.", { chance })
        : t("Before any answer, the tutor gives a middling step a chance of %(chance)s.", { chance }),
    );

    function drawFrame(frame, step) {
      const item = (answer, i) => html("li", { "aria-current": i + 1 === step && "step" }, nameOf(answer));
      list.replaceChildren(...spec.answers.map(item));
      const state = { mean: short(frame.mean), variance: short(frame.variance) };
      const description = t("A bell with mean %(mean)s and variance %(variance)s.", state);
      bench.draw("bell", belief, { run, frame: step }, description);
      bench.part("formula").replaceChildren(...working(frame, run.frames[step - 1]));
      if (trained) {
        const props = { run, upTo: step, series: [{ y: "chance" }], names: [t("Answers given"), t("Chance of success")] };
        bench.draw("chances", curves, props, t("The chance after each answer. The numbers follow."));
      }
      return step ? t("After answer %(step)s", { step }) : t("Before any answer");
    }

    bench.player.load(frames, drawFrame, { play: cause === "button" });
  }

  return { show };
}
