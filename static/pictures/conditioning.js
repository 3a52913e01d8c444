// The dog's two weights through the trials of a `hebb` run, against its threshold.

import { runOf } from "../drawing/catalogue.js";
import { t } from "../i18n.js";
import curves from "./curves.js";

export default function conditioning(props) {
  const run = runOf(props);
  const { step } = run.curves;
  return curves({
    ...props,
    run,
    names: [t("Trial"), t("Weight")],
    series: [
      { y: "food", label: t("food") },
      { y: "bell", label: t("bell") },
      { x: step, y: step.map(() => run.scene.threshold), label: t("threshold"), level: true },
    ],
  });
}
