// One row of a table, beside the inputs that it becomes.

import { html, table } from "../../drawing/elements.js";
import { number, term } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";

/** `coding` is an attribute of the model's encoder. */
function lineOf(coding, value, coded, name = coding.name) {
  const { categories, low, span } = coding;
  const missing = value === null;
  const written = missing ? t("missing") : (categories?.[value] ?? number(value, 4));
  const scaled = !categories && (low !== 0 || span !== 1);
  const how = missing
    ? t("the mean:")
    : scaled && `(${number(value, 4)} − ${term(low, 4)}) / ${number(span, 4)} =`;
  const title = (i) => (coded.length > 1 ? categories[i] : null);
  const input = (x, i) =>
    html(categories && x === 1 ? "b" : "span", { title: title(i) }, number(x, 3));
  const inputs = html("div", { class: "coded" }, how && html("small", {}, how), coded.map(input));
  return [name, written, inputs];
}

export function encodedRow({ attributes, target }, { values, coded }) {
  const lines = values.slice(0, -1).map((value, i) => lineOf(attributes[i], value, coded[i]));
  const name = t("%(name)s (desired output)", { name: target.name });
  const drawn = table(
    [t("Column"), t("In the table"), t("For the network")],
    [lineOf(target, values.at(-1), coded.at(-1), name), ...lines],
  );
  const count = attributes.length - lines.length;
  const rest = count > 0 && html("p", {}, t("Columns not shown: %(count)s.", { count }));
  return html("div", {}, drawn, rest);
}
