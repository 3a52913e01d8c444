// The pages of studies: the charts of a result, and what the design form's values amount to.

import { t } from "../i18n.js";
import { drawCharts } from "./charts.js";

function countOf(variable) {
  const text = variable.querySelector("[type=text]");
  if (text) return text.value.split(/;|,\s/).filter((value) => value.trim()).length;
  return variable.querySelectorAll(":checked").length;
}

function describe(form) {
  const kinds = [...form.querySelectorAll("[name^='kind.']:checked")].map((box) => box.value);
  for (const section of form.querySelectorAll("[data-kinds]")) {
    section.hidden = !section.dataset.kinds.split(" ").some((kind) => kinds.includes(kind));
  }
  const variables = [...form.querySelectorAll("[data-variable]")];
  for (const variable of variables) {
    const count = countOf(variable);
    const role = variable.querySelector("[data-part=role]");
    role.classList.toggle("tag", count > 1);
    role.textContent = count > 1 ? t("independent") : count ? t("fixed") : "";
  }
  const inUse = variables.filter((variable) => !variable.closest("[hidden]"));
  const names = inUse.filter((each) => countOf(each) > 1).map((each) => each.dataset.variable);
  const note = form.querySelector("[data-part=size]");
  note.hidden = false;
  note.textContent = names.length
    ? t("You are comparing values of: %(names)s.", { names: names.join("; ") })
    : t("Nothing varies yet, so the study will describe one configuration and compare none.");
}

const form = document.querySelector(".study-design");
if (form) {
  form.addEventListener("input", () => describe(form));
  describe(form);
}

const charts = document.querySelector("[data-charts]");
if (charts) {
  await drawCharts(charts, JSON.parse(charts.dataset.charts));
  charts.dataset.state = "drawn";
}
