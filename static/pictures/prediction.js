// A stretch of a `predictor` run: the signal, and what the unit predicted for it.

import { runOf } from "../drawing/catalogue.js";
import { t } from "../i18n.js";
import curves from "./curves.js";

export default function prediction(props) {
  const all = runOf(props).curves;
  const { span = 120, until = all.step.length } = props;
  const first = Math.max(until - span, 0);
  const line = (name, label, last) => ({
    x: all.step.slice(first, last),
    y: all[name].slice(first, last),
    label,
  });
  return curves({
    width: props.width,
    height: props.height,
    names: [t("Sample"), t("Signal")],
    series: [
      line("signal", t("Signal"), first + span),
      line("prediction", t("Prediction"), until),
    ].filter(({ x }) => x.length),
  });
}
