// Plays, pauses, steps and scrubs through the frames of a run.

import { t } from "../../i18n.js";

const DURATION = 6000; // ms for a whole run, unless that makes a frame too short or too long
const [SHORTEST, LONGEST] = [50, 800];

export class Player {
  #timer = null;

  constructor(element) {
    this.element = element;
    this.slider = element.querySelector("input");
    this.position = element.querySelector(".player-position");
    const [back, toggle, forward] = element.querySelectorAll("button");
    this.toggle = toggle;
    back.addEventListener("click", () => this.seek(this.index - 1));
    forward.addEventListener("click", () => this.seek(this.index + 1));
    toggle.addEventListener("click", () => (this.#timer ? this.pause() : this.play()));
    this.slider.addEventListener("input", () => this.seek(this.index));
  }

  get index() {
    return this.slider.valueAsNumber;
  }

  /** `draw(frame, index)` draws a frame and returns its name, such as "Epoch 3". */
  load(frames, draw, { play = false } = {}) {
    Object.assign(this, { frames, draw, last: frames.length - 1 });
    this.slider.max = this.last;
    this.element.disabled = this.last === 0;
    this.seek(this.last);
    if (play && this.last && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
  }

  seek(index) {
    this.pause();
    this.#go(index);
  }

  play() {
    if (this.index === this.last) this.#go(0);
    const interval = Math.min(Math.max(DURATION / this.last, SHORTEST), LONGEST);
    this.#timer = setInterval(() => {
      this.#go(this.index + 1);
      if (this.index === this.last || !this.element.isConnected) this.pause();
    }, interval);
    this.#label();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.#label();
  }

  #label() {
    this.element.classList.toggle("playing", Boolean(this.#timer));
    this.toggle.ariaLabel = this.toggle.title = this.#timer ? t("Pause") : t("Play");
    this.position.ariaLive = this.#timer ? "off" : "polite";
  }

  #go(index) {
    this.slider.value = index;
    const name = this.draw(this.frames[this.index], this.index);
    this.position.textContent = name;
    this.slider.setAttribute("aria-valuetext", name);
  }
}
