// The points and lines of a `separability` run, or the same points as the output unit sees them.

import { runOf } from "../drawing/catalogue.js";
import { svg } from "../drawing/elements.js";
import { subscript } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import plane from "./plane.js";

export const hiddenName = (index) => `h${subscript(index + 1)}`;

/** Points that share a corner fan out around it, so that each can be seen. */
function onCorners(points) {
  return points.map((point) => {
    const crowd = points.filter(({ hidden }) => String(hidden) === String(point.hidden));
    const turn = (2 * Math.PI * crowd.indexOf(point)) / crowd.length;
    const radius = crowd.length > 1 ? 0.04 + Math.min(0.012 * crowd.length, 0.16) : 0;
    const [h1, h2] = point.hidden;
    return { ...point, x: [h1 + radius * Math.cos(turn), h2 + radius * Math.sin(turn)] };
  });
}

export default function separation(props) {
  const { scene } = runOf(props);
  const seen = props.view === "hidden";
  const points = seen ? onCorners(scene.points) : scene.points;
  const drawn = seen ? [scene.output] : scene.lines;
  // With several lines, tinting the side that each one rules out leaves clear what all accept.
  const shade = drawn.length === 1 || (scene.combine === "all" ? "silent" : "firing");
  const lines = drawn.map((line, i) => ({
    ...line,
    shade,
    arrow: props.arrows ?? !seen,
    label: drawn.length > 1 && hiddenName(i),
  }));
  const mistake = (at) => (point) => {
    const [cx, cy] = at(...point.x);
    return point.output !== point.desired && svg("circle", { class: "mistake", cx, cy, r: 11 });
  };
  return plane({
    names: seen ? [hiddenName(0), hiddenName(1)] : undefined,
    classes: { 0: t("Wanted: 0"), 1: t("Wanted: 1") },
    ...props,
    lines,
    points: points.map(({ x: [x, y], desired }) => ({ x, y, class: desired })),
    over: (at) => [points.map(mistake(at)), props.over?.(at)],
  });
}
