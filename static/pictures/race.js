// The errors of a genetic algorithm, backpropagation and their hybrid, against the work done.

import { runOf } from "../drawing/catalogue.js";
import { t } from "../i18n.js";
import { methodNames } from "./approximations.js";
import curves from "./curves.js";

const LEAST_ERROR = 1e-8; // a logarithmic axis has no zero

export default function race(props) {
  const { methods } = runOf(props).scene;
  const series = Object.entries(methodNames()).map(([method, label]) => ({
    label,
    x: methods[method].evaluations.map((count) => count / 1000),
    y: methods[method].mse.map((error) => Math.max(error, LEAST_ERROR)),
  }));
  const names = [t("Thousands of network evaluations"), t("Mean squared error")];
  const upTo = (props.upTo ?? Infinity) / 1000;
  return curves({ series, names, upTo, log: true, width: props.width });
}
