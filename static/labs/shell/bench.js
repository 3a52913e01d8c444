// Joins a lab's form, the server and the lab's own script.

import { html } from "../../drawing/elements.js";
import { show } from "../../drawing/show.js";
import { t } from "../../i18n.js";
import { Keeper } from "../../notebook/keeper.js";
import { Background } from "./background.js";
import { Controls } from "./controls.js";
import { Player } from "./player.js";
import { Runner } from "./runner.js";

const TYPING_PAUSE = 450; // ms
const MOST_PINNED = 0.45; // of the window's height

class Bench {
  #typing;
  #opened = false;
  #awaited = null; // the id of the background run that will be drawn when it ends

  constructor(form) {
    this.form = form;
    this.instant = "instant" in form.dataset;
    this.lead = form.querySelector(".bench-lead");
    this.controls = new Controls(form, JSON.parse(form.dataset.spec));
    this.runner = new Runner(form.getAttribute("action"), (...all) => this.#receive(...all));
    this.background = new Background(this.part("background"), this.runner, {
      ended: (run, watched) => this.#ended(run, watched),
      chosen: (run) => this.showRun(run),
    });
    this.player = this.part("player") && new Player(this.part("player"));
  }

  /** The element marked `data-part="name"`. */
  part(name) {
    return this.form.querySelector(`[data-part="${name}"]`);
  }

  /** Draws a picture in a part. `description` is what a screen reader says in its place. */
  draw(name, picture, props, description) {
    const host = this.part(name);
    if (description) {
      host.setAttribute("role", "img");
      host.setAttribute("aria-label", description);
    }
    return show(host, picture, props);
  }

  /** What the run came to, in a sentence that a screen reader announces. */
  say(sentence, tone = "") {
    const status = this.part("status");
    if (status.textContent !== sentence) status.textContent = sentence;
    status.dataset.tone = tone;
  }

  get spec() {
    return this.controls.spec;
  }

  /** Sets fields of the spec that no control holds, such as a drawing or a list's length. */
  change(fields, cause = "change") {
    this.controls.change(fields);
    this.run(cause);
  }

  /** Works the buttons that the `resizer` macro made for the list at `field`. */
  resizer(field, { grow, shrink }) {
    const { least, most } = this.part(field).dataset;
    const [fewer, more] = this.part(field).querySelectorAll("button");
    const update = () => {
      fewer.ariaDisabled = this.spec[field].length <= Number(least);
      more.ariaDisabled = this.spec[field].length >= Number(most);
    };
    fewer.addEventListener("click", () => fewer.ariaDisabled === "true" || shrink());
    more.addEventListener("click", () => more.ariaDisabled === "true" || grow());
    this.form.addEventListener("click", update);
    update();
  }

  /** The cause is "opening", "drag", "change" or "button". The first two are not logged. */
  run(cause) {
    clearTimeout(this.#typing);
    this.form.dataset.state = "waiting";
    const spec = this.lab.prepare?.(this.spec) ?? this.spec;
    const preview = cause === "opening" || cause === "drag";
    const resume = !this.#opened;
    [this.#opened, this.#awaited] = [true, null];
    this.runner.ask({ spec, typed: this.controls.typed, preview, resume }, cause);
  }

  /** Draws a stored run, and sets the controls to its spec. */
  async showRun(run) {
    this.#awaited = null;
    this.controls.load(run.spec);
    await this.#receive(run, { cause: "change", request: { typed: {} } });
  }

  async start() {
    const { form } = this;
    this.keeper = new Keeper(this);
    this.lab = (await import(`../${form.dataset.lab}.js`)).default(this);
    form.addEventListener("input", ({ target }) => this.#edited(target, false));
    form.addEventListener("change", ({ target }) => this.#edited(target, true));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run("button");
      if (!this.instant) this.lead.scrollIntoView({ block: "nearest" });
    });
    this.part("reset").addEventListener("click", () => {
      this.controls.reset();
      this.lab.reset?.();
      this.run(this.instant ? "change" : "opening");
    });
    this.#pinLead();
    this.run("opening");
  }

  #edited(field, finished) {
    const control = this.controls.edited(field);
    if (!control) return;
    if (!control.live) {
      this.part("changed").hidden = false;
    } else if (field.type === "range") {
      this.run(finished ? "change" : "drag");
    } else if (field.type === "text" && !finished) {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.run("change"), TYPING_PAUSE);
    } else if (field.type !== "text" && finished) {
      this.run("change");
    }
  }

  async #receive(reply, { cause, request, stale }) {
    const pending = reply.resumed ?? (reply.id && !reply.result ? [reply] : []);
    const newest = stale ? null : pending.at(-1);
    if (newest) this.#awaited = newest.id;
    if (newest && reply.resumed) this.controls.load(newest.spec);
    if (reply.result && !request.preview) {
      const detail = { met: reply.met, id: reply.id };
      this.form.dispatchEvent(new CustomEvent("lab:ran", { bubbles: true, detail }));
    }
    // While a slider moves there is always a newer request, and the picture must still follow.
    if (!stale || (cause === "drag" && !reply.error)) {
      await this.#present(reply, { cause, request, drawn: newest?.state !== "done" });
    }
    for (const run of pending) this.background.follow(run);
  }

  async #present(reply, { cause, request, drawn }) {
    const marked = this.controls.complain(reply.path, reply.error);
    if (cause === "button") marked?.focus();
    this.#complain(marked ? null : reply.error);
    if (!reply.error) {
      this.part("changed").hidden = true;
      this.controls.understood(reply.spec, request.typed);
      if (reply.result && drawn) await this.lab.show(reply.result, reply.spec, cause);
      if (reply.result && drawn) this.keeper.showing(reply);
    }
    const settled = this.#awaited ? "running" : "ready";
    if (!this.runner.busy) this.form.dataset.state = reply.error ? "refused" : settled;
  }

  /** Draws a background run unless the student has moved on, and answers whether it did. */
  #ended(run, watched) {
    if (run.id !== this.#awaited) return false;
    this.#awaited = null;
    if (!run.result) {
      this.form.dataset.state = "ready";
      this.part("changed").hidden = false;
      return false;
    }
    const edited = !this.part("changed").hidden;
    const cause = watched && !this.instant ? "button" : "change";
    this.#receive(run, { cause, request: { typed: {} } });
    this.part("changed").hidden = !edited;
    return true;
  }

  #complain(message) {
    const again = html("button", { type: "submit" }, t("Try again"));
    this.part("problem").replaceChildren(...(message ? [html("span", {}, message), again] : []));
    if (message) this.part("problem").scrollIntoView({ block: "nearest" });
  }

  /** On a phone the leading picture stays in view above the controls, if it leaves them room. */
  #pinLead() {
    const { lead } = this;
    new ResizeObserver(() => {
      const fits = lead.offsetHeight < MOST_PINNED * innerHeight;
      lead.classList.toggle("pinned", fits && this.instant);
      this.form.style.setProperty("--lead", `${lead.offsetHeight}px`);
    }).observe(lead);
  }
}

function startAll() {
  for (const form of document.querySelectorAll("form[data-lab]:not([data-state])")) {
    form.dataset.state = "waiting";
    new Bench(form).start();
  }
}

startAll();
document.addEventListener("htmx:after:swap", startAll);
