// A belief about a student's level as a bell, beside the one that it began as.

import { axes } from "../drawing/axes.js";
import { runOf } from "../drawing/catalogue.js";
import { html, svg } from "../drawing/elements.js";
import { legend, seriesColour, sheet } from "../drawing/marks.js";
import { t } from "../i18n.js";

const POINTS = 120;
const LEAST_VARIANCE = 0.01; // a narrower bell could not be seen

function density({ mean, variance }, level) {
  const v = Math.max(variance, LEAST_VARIANCE);
  return Math.exp(-((level - mean) ** 2) / (2 * v)) / Math.sqrt(2 * Math.PI * v);
}

export default function belief(props) {
  const { frames } = runOf(props);
  const [width, height] = [Math.min(props.width, 480), 240];
  const reach = Math.ceil(Math.max(...frames.map(({ mean }) => Math.abs(mean))) + 2.5);
  const top = 1.1 * Math.max(...frames.map((frame) => density(frame, frame.mean)));
  const names = [t("The student's level"), t("Belief")];
  const { at, marks } = axes({ width, height, x: [-reach, reach], y: [0, top], names });
  const levels = Array.from({ length: POINTS + 1 }, (_, i) => reach * ((2 * i) / POINTS - 1));
  const bell = (frame, look) =>
    svg("polyline", { points: levels.map((x) => at(x, density(frame, x))), fill: "none", ...look });
  const first = { stroke: "var(--edge)", "stroke-width": 2, "stroke-dasharray": "4 3" };
  const now = { stroke: seriesColour(0), "stroke-width": 2.5 };
  const entry = (look, text) => ({ text, mark: svg("path", { d: "M-11 0H11", ...look }) });
  return html(
    "div",
    {},
    sheet(width, height, marks, bell(frames[0], first), bell(frames.at(props.frame ?? -1), now)),
    legend([entry(first, t("Before any answer")), entry(now, t("After these answers"))]),
  );
}
