// Rocks by density and conductivity, over the region that a set of rules calls ore.

import { runOf } from "../drawing/catalogue.js";
import { svg } from "../drawing/elements.js";
import { t } from "../i18n.js";
import plane from "./plane.js";

export default function oreRules(props) {
  const { scene, frames } = runOf(props);
  const { density, conductivity } = scene.extent;
  const frame = frames.at(props.frame ?? -1);
  const region = (at) => (rule) => {
    const [left, right] = rule.density.map((bound, i) => bound ?? density[i]);
    const [low, high] = rule.conductivity.map((bound, i) => bound ?? conductivity[i]);
    return svg("polygon", { points: [at(left, low), at(right, low), at(right, high), at(left, high)] });
  };
  const rules = props.learnt ? frame.rules : scene.written;
  return plane({
    width: props.width,
    x: density,
    y: conductivity,
    shape: 0.85,
    names: [t("Density (g/cm³)"), t("Conductivity (mS/m)")],
    points: scene.x.slice(0, frame.step).map(([x, y], i) => ({ x, y, class: scene.y[i] })),
    pointSize: 0.55,
    kinds: [1, 0],
    classes: { 1: t("ore"), 0: t("waste") },
    // The group is translucent as a whole, so that overlapping rules make one region.
    under: (at) => svg("g", { fill: "var(--positive)", opacity: 0.2 }, rules.map(region(at))),
  });
}
