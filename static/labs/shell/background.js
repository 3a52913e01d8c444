// Runs that a worker has taken: a row for each, with its progress and a button that stops it.

import { html } from "../../drawing/elements.js";
import { percent } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";

const LOOK_EVERY = 500; // ms

const underWay = (run) => run.state === "queued" || run.state === "running";
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function timeLeft(seconds) {
  return seconds < 90
    ? t("About %(seconds)s s left, unless it ends early.", { seconds: Math.ceil(seconds) })
    : t("About %(minutes)s min left, unless it ends early.", { minutes: Math.ceil(seconds / 60) });
}

function standing(run) {
  if (!run) return t("The server did not answer. Check your connection.");
  if (run.state === "queued") return t("Waiting for its turn.");
  const done = t("%(share)s done.", { share: percent(Math.floor(100 * run.progress) / 100) });
  return run.seconds_left === null ? done : `${done} ${timeLeft(run.seconds_left)}`;
}

class Row {
  constructor() {
    // The headline is announced. The figures change too often for that.
    this.headline = html("p", { role: "status" });
    this.figures = html("p", { class: "control-help" });
    this.button = html("button", { type: "button" });
    this.bar = html("span");
    const label = t("Progress of the run");
    this.meter = html("span", { class: "meter", role: "progressbar", "aria-label": label }, this.bar);
    const words = html("div", {}, this.headline, this.figures);
    this.element = html("div", { class: "background-run" }, words, this.button, this.meter);
  }

  offer(headline, label, action) {
    this.headline.textContent = headline;
    this.button.textContent = label;
    this.button.onclick = action;
  }

  update(run) {
    this.figures.textContent = standing(run);
    if (!run) return;
    this.meter.setAttribute("aria-valuenow", Math.floor(100 * run.progress));
    this.bar.style.width = `${100 * run.progress}%`;
  }
}

export class Background {
  /** `ended(run, watched)` answers whether it drew the run. If not, `chosen(run)` may follow. */
  constructor(host, runner, { ended, chosen }) {
    Object.assign(this, { host, runner, ended, chosen });
  }

  async follow(first) {
    const row = new Row();
    const watched = underWay(first);
    if (watched) {
      this.host.append(row.element);
      const headline = t("This is a long run. It goes on if you close the page.");
      row.offer(headline, t("Cancel the run"), () => this.runner.cancel(first.id));
      row.update(first);
    }
    let run = watched ? null : await this.runner.look(first.id);
    while (!run || underWay(run)) {
      await pause(LOOK_EVERY);
      if (!this.host.isConnected) return;
      run = await this.runner.look(first.id);
      if (!run || underWay(run)) row.update(run);
    }
    if (this.ended(run, watched)) row.element.remove();
    else this.#leaveWord(row, run);
  }

  #leaveWord(row, run) {
    row.figures.remove();
    row.meter.remove();
    row.element.classList.toggle("failed", run.state === "failed");
    if (!row.element.isConnected) this.host.append(row.element);
    const words = run.result ? t("An earlier run has ended.") : t("The run was cancelled.");
    row.offer(run.error ?? words, run.result ? t("Show its result") : t("Dismiss"), () => {
      row.element.remove();
      if (run.result) this.chosen(run);
    });
  }
}
