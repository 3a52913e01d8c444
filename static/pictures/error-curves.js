// A network's error on its training rows and on its validation rows.

import { runOf } from "../drawing/catalogue.js";
import { t, words } from "../i18n.js";
import curves from "./curves.js";

/** The drawn point of the validation curve with the least error. */
export function lowestValidation({ step, validation_mse: errors }) {
  const error = Math.min(...errors);
  return { step: step[errors.indexOf(error)], error };
}

export default function errorCurves(props) {
  const run = runOf(props);
  const validated = "validation_mse" in run.curves;
  const series = [{ y: "train_mse", label: t("Training") }];
  if (validated) series.push({ y: "validation_mse", label: t("Validation") });
  const lowest = props.lowest && validated && lowestValidation(run.curves);
  return curves({
    ...props,
    run,
    series,
    dots: false,
    names: [words(props.across ?? t("Epoch")), t("Mean squared error")],
    flag: lowest ? { x: lowest.step, y: lowest.error, label: t("lowest") } : null,
  });
}
