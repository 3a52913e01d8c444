// The panel under a lab, and the memory of the lab's settings.

import { html } from "../drawing/elements.js";
import { t } from "../i18n.js";
import { offerPictures } from "./saving.js";

/** Settings last as long as the tab, for this person, this lab or task, and this preset. */
function rememberSettings({ form, controls }) {
  const action = new URL(form.getAttribute("action"), location);
  let showsStoredRun = action.searchParams.has("run");
  action.searchParams.delete("run");
  const key = `lab:${document.body.dataset.person}:${action.pathname}${action.search}`;
  const preset = form.dataset.spec;

  const saved = JSON.parse(sessionStorage.getItem(key));
  if (saved?.preset === preset && !showsStoredRun) {
    controls.load(saved.spec);
    for (const { path, field, slider } of controls.all) {
      if (!(path in saved.typed)) continue;
      field.value = saved.typed[path];
      if (slider && path in saved.sliders) slider.value = saved.sliders[path];
    }
  }

  function save() {
    const slid = controls.all.filter((each) => each.slider && !each.element.hidden);
    const sliders = Object.fromEntries(slid.map(({ path, slider }) => [path, slider.value]));
    const { spec, typed } = controls;
    sessionStorage.setItem(key, JSON.stringify({ preset, spec, typed, sliders }));
  }

  new MutationObserver(save).observe(form, { attributeFilter: ["data-state"] });
  // On the document, so that the bench has already taken the edit in.
  document.addEventListener("input", ({ target }) => {
    if (!form.contains(target) || !target.closest("[data-path]")) return;
    save();
    // Or a reload would bring that run's settings back.
    if (showsStoredRun) history.replaceState(null, "", location.pathname);
    showsStoredRun = false;
  });
}

export class Keeper {
  #run = {};

  /** Make it before the lab's own script reads the spec. */
  constructor(bench) {
    rememberSettings(bench);
    this.bench = bench;
    const panel = bench.form.parentElement.querySelector(".keeper");
    this.details = panel.querySelector("details");
    this.form = panel.querySelector("form");
    this.outcome = panel.querySelector("[data-outcome]");
    const saver = panel.querySelector("[data-saver]");
    this.listPictures = offerPictures(saver, bench.form, bench.form.dataset.lab);
    this.details.addEventListener("toggle", () => this.#opened());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#keep();
    });
  }

  /** Takes the run that the pictures now show. A preview has no id, and cannot be kept. */
  showing(run) {
    this.#run = run;
    const hasCurves = Object.keys(run.result.curves).length > 0;
    const offered = { spec: true, curves: hasCurves, model: run.result.model };
    for (const link of this.form.querySelectorAll("[data-file]")) {
      link.href = `/notebook/${run.id}/${link.dataset.file}`;
      link.hidden = !offered[link.dataset.file.split(".")[0]];
    }
    this.form.hidden = !run.id;
    this.details.querySelector("[data-without-run]").hidden = Boolean(run.id);
    this.#mark(run.kept);
    if (this.details.open) this.listPictures();
  }

  #opened() {
    if (!this.details.open) return;
    this.listPictures();
    if (this.bench.instant && !this.#run.id) this.bench.run("change");
  }

  /** A kept run's title and note are edited on its own page, which has them. */
  #mark(kept) {
    for (const part of this.form.querySelectorAll(".field, button")) part.hidden = Boolean(kept);
    const link = html("a", { href: `/notebook/${this.#run.id}` }, t("Open it to share it or edit its note."));
    this.outcome.replaceChildren(...(kept ? [t("It is in your notebook."), " ", link] : []));
    this.outcome.className = "";
    return link;
  }

  async #keep() {
    const run = this.#run;
    const request = { method: "POST", body: new FormData(this.form), headers: { Accept: "application/json" } };
    const reply = await fetch(`/notebook/${run.id}`, request)
      .then((answer) => answer.json())
      .catch(() => ({ error: t("The server did not answer. Check your connection.") }));
    if (reply.sign_in) return location.assign(reply.sign_in);
    if (reply.error) return Object.assign(this.outcome, { textContent: reply.error, className: "fault" });
    this.form.reset();
    run.kept = true;
    if (run === this.#run) this.#mark(true).focus();
  }
}
