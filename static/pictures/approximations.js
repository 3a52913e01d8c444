// A function's points, and the curve that each of three methods has fitted to them.

import { runOf } from "../drawing/catalogue.js";
import { captioned, html } from "../drawing/elements.js";
import { unpacked } from "../drawing/grid.js";
import { seriesColour } from "../drawing/marks.js";
import { number } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import fit from "./fit.js";

const GAP = 20;
const NARROWEST = 170;

export const methodNames = () => ({
  genetic: t("Genetic algorithm"),
  backprop: t("Backpropagation"),
  hybrid: t("Hybrid"),
});

export default function approximations(props) {
  const { scene, frames } = runOf(props);
  const frame = frames.at(props.frame ?? -1);
  const inRow = props.width >= 3 * NARROWEST + 2 * GAP;
  const width = Math.min(inRow ? Math.floor((props.width - 2 * GAP) / 3) : props.width, 340);

  const draw = ([method, name], index) => {
    const track = scene.methods[method];
    const run = { scene, frames: [{ curve: unpacked(track.curves[frame[method]]) }] };
    const picture = fit({
      run,
      width,
      height: inRow ? 220 : 190,
      colour: seriesColour(index),
      dot: 1.25,
    });
    const error = t("MSE %(error)s", { error: number(track.mse[frame[method]], 4) });
    return captioned(picture, [html("b", {}, name), inRow ? html("br") : " · ", error]);
  };
  return html("div", { class: "picture-row" }, Object.entries(methodNames()).map(draw));
}
