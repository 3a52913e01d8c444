// The form's side of a spec. Typed numbers travel as text, since only the server reads them.

import { number } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";

const valueAt = (spec, path) => path.split(".").reduce((at, key) => at?.[key], spec);

function setAt(spec, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((at, key) => at[key], spec)[last] = value;
}

const written = (value) => (value === null ? "" : number(value, 12));

class Control {
  constructor(element) {
    this.element = element;
    this.path = element.dataset.path;
    this.when = JSON.parse(element.dataset.when);
    this.live = "live" in element.dataset;
    this.field = element.querySelector("[name]");
    this.slider = element.querySelector("[type=range]");
    this.note = element.querySelector(".control-note");
    this.isNumber = this.field.type === "text";
  }

  get chosen() {
    return this.field.type === "checkbox" ? this.field.checked : JSON.parse(this.field.value);
  }

  fill(value) {
    const { field } = this;
    if (this.isNumber) field.value = written(value);
    else if (field.type === "checkbox") field.checked = value;
    else {
      const index = [...field.options].findIndex((option) => JSON.parse(option.value) === value);
      field.selectedIndex = Math.max(index, 0);
    }
    if (this.slider) this.slider.value = value;
    this.annotate("");
  }

  annotate(text, invalid = false) {
    this.note.textContent = text;
    this.field.setAttribute("aria-invalid", invalid);
  }

  /** A control shows while the spec has its path and meets its conditions. */
  appliesTo(spec) {
    const meets = ([path, values]) => values.includes(valueAt(spec, path));
    return valueAt(spec, this.path) !== undefined && Object.entries(this.when).every(meets);
  }
}

/** Describes the chosen set, and takes in one that it did not list, such as a stored run's. */
class DatasetControl extends Control {
  constructor(element) {
    super(element);
    const help = element.querySelector(".control-help");
    const general = help.textContent;
    this.describe = () => {
      help.textContent = this.field.selectedOptions[0].dataset.about ?? general;
    };
    this.field.addEventListener("change", this.describe);
  }

  fill(name) {
    const listed = [...this.field.options].some((option) => JSON.parse(option.value) === name);
    if (!listed) this.field.add(new Option(name, JSON.stringify(name)));
    super.fill(name);
    this.describe();
  }
}

const controlIn = (element) =>
  element.matches(".dataset-control") ? new DatasetControl(element) : new Control(element);

export class Controls {
  #spec;

  constructor(form, preset) {
    this.form = form;
    this.preset = preset;
    this.all = [...form.querySelectorAll("[data-path]")].map(controlIn);
    this.reset();
  }

  get #shown() {
    return this.all.filter((control) => !control.element.hidden);
  }

  /** Its numbers may be out of date: those in `typed` take their place. */
  get spec() {
    const spec = structuredClone(this.#spec);
    for (const control of this.#shown) {
      if (!control.isNumber) setAt(spec, control.path, control.chosen);
    }
    return spec;
  }

  get typed() {
    const numbers = this.#shown.filter((control) => control.isNumber);
    return Object.fromEntries(numbers.map(({ path, field }) => [path, field.value]));
  }

  reset() {
    this.load(this.preset);
  }

  load(spec) {
    this.#spec = structuredClone(spec);
    for (const control of this.all) control.element.hidden = true;
    this.#arrange();
  }

  change(fields) {
    Object.assign(this.#spec, fields);
    this.#arrange();
  }

  /** Takes in an edit, and gives the control that it belongs to. */
  edited(field) {
    const control = this.all.find(({ element }) => element.contains(field));
    if (!control) return null;
    if (field === control.slider) control.fill(field.valueAsNumber);
    if (!control.isNumber) {
      setAt(this.#spec, control.path, control.chosen);
      this.#arrange();
    }
    return control;
  }

  /** Shows how the server read each number that is not written as the page would write it. */
  understood(spec, typed) {
    for (const control of this.#shown) {
      const text = typed[control.path];
      if (!control.isNumber || text !== control.field.value) continue;
      const value = valueAt(spec, control.path);
      const plain = text.trim().replace("-", "−") === written(value);
      control.annotate(plain ? "" : t("Read as %(value)s", { value: number(value, 6) }));
      if (control.slider) control.slider.value = value;
      setAt(this.#spec, control.path, value);
    }
  }

  /** Puts a refusal beside the control at fault, and gives its field, if there is one. */
  complain(path, message) {
    for (const control of this.all) {
      if (control.field.ariaInvalid === "true") control.annotate("");
    }
    const control = this.#shown.find((each) => each.path === path);
    control?.annotate(message, true);
    control?.element.closest("details")?.setAttribute("open", "");
    return control?.field;
  }

  #arrange() {
    for (const control of this.all) {
      const applies = control.appliesTo(this.#spec);
      if (applies && control.element.hidden) control.fill(valueAt(this.#spec, control.path));
      control.element.hidden = !applies;
    }
    for (const group of this.form.querySelectorAll(".control-group")) {
      group.hidden = !group.querySelector("[data-path]:not([hidden])");
    }
  }
}
