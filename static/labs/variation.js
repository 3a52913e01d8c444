import { html } from "../drawing/elements.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import chromosomes from "../pictures/chromosomes.js";
import curves from "../pictures/curves.js";
import { drawPopulation, showClimb } from "./genetic/climb.js";
import { OPERATORS } from "./genetic/operators.js";

const MOST_FAMILIES = 6;
const [NARROWEST, GAP, PADDING] = [280, 10, 20]; // of a family's card

function cards({ families, width }) {
  const columns = Math.max(Math.floor((width + GAP) / (NARROWEST + GAP)), 1);
  const room = (width + GAP) / columns - GAP - PADDING;
  const card = ({ rows, remark }) =>
    html(
      "div",
      { class: "family" },
      chromosomes({ rows, width: room }),
      remark && html("p", {}, remark),
    );
  return html("div", { class: "families", style: `--columns: ${columns}` }, families.map(card));
}

export default function variationLab(bench) {
  const buttons = [...bench.part("operators").children];
  let operator = 1;
  let explain;
  loadPlot();
  buttons.forEach((button, index) =>
    button.addEventListener("click", () => {
      operator = index;
      bench.player.pause();
      explain?.();
    }),
  );

  function showOperator(frame, spec) {
    const { story, families } = OPERATORS[operator](frame, spec);
    const fields = { from: frame.step, to: frame.step + 1 };
    const left = families.length - MOST_FAMILIES;
    buttons.forEach((button, index) => (button.ariaPressed = index === operator));
    bench.part("heading").textContent = t("From generation %(from)s to %(to)s", fields);
    bench.part("story").replaceChildren(...[story].flat());
    bench.draw("families", cards, { families: families.slice(0, MOST_FAMILIES) });
    bench.part("more").textContent = left > 0 ? t("Groups not shown: %(left)s.", { left }) : "";
  }

  function show(run, spec, cause) {
    showClimb(bench, run, cause, (index, evolved) => {
      // The last generation has not bred, so the latest one that did stays on show.
      const bred = run.frames.slice(0, index + 1).findLast((frame) => frame.brood);
      explain = () => bred && showOperator(bred, spec);
      explain();
      drawPopulation(bench, run, index, { height: 210 });
      if (!evolved) return;
      const props = {
        run,
        upTo: run.frames[index].step,
        series: [{ y: "diversity" }],
        names: [t("Generation"), t("Mean distance to the centre")],
      };
      const description = t("The population's spread in each generation. The numbers follow.");
      bench.draw("diversity", curves, props, description);
    });
  }
  return { show };
}
