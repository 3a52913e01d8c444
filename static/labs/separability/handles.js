// Buttons over the plane that follow the pointer or the arrow keys.

import { html } from "../../drawing/elements.js";

const [LOW, HIGH] = [-0.5, 1.5];
const STEP = 0.05;
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

const snapped = (value) => Math.round(Math.min(Math.max(value, LOW), HIGH) * 50) / 50;

export class Handles {
  #items = [];
  #at;

  constructor(layer, picture) {
    Object.assign(this, { layer, picture });
    new MutationObserver(() => this.#place()).observe(picture, { childList: true });
    new ResizeObserver(() => this.#place()).observe(picture);
  }

  /** Give this to the picture as `over`, so that the handles learn its scale. */
  calibrate = (at) => void (this.#at = at);

  /** Each is `{place, name, ring, pressed, choose(), move(place, cause)}`. */
  set(items) {
    this.#items = items;
    const { layer } = this;
    while (layer.children.length > items.length) layer.lastChild.remove();
    while (layer.children.length < items.length) layer.append(this.#button(layer.children.length));
    items.forEach(({ name, ring, pressed }, i) => {
      const button = layer.children[i];
      Object.assign(button, { ariaLabel: name, ariaPressed: pressed ?? null });
      button.classList.toggle("ring", Boolean(ring));
    });
    this.#place();
  }

  #sheet() {
    return this.picture.querySelector("svg")?.getBoundingClientRect();
  }

  #place() {
    const [sheet, frame] = [this.#sheet(), this.picture.getBoundingClientRect()];
    if (!sheet) return;
    this.#items.forEach(({ place }, i) => {
      const [x, y] = this.#at(...place);
      const { style } = this.layer.children[i];
      style.left = `${sheet.left - frame.left + x}px`;
      style.top = `${sheet.top - frame.top + y}px`;
    });
  }

  #under({ clientX, clientY }) {
    const { left, top } = this.#sheet();
    const [origin, unit] = [this.#at(0, 0), this.#at(1, 1)];
    const pixels = [clientX - left, clientY - top];
    return pixels.map((pixel, i) => snapped((pixel - origin[i]) / (unit[i] - origin[i])));
  }

  #button(index) {
    const button = html("button", { type: "button" });
    const item = () => this.#items[index];
    let [pressedAt, reached] = [null, null];
    const move = (place, cause) => {
      item().place = place;
      item().move(place, cause);
      this.#place();
    };
    button.addEventListener("focus", () => item().choose());
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      item().choose();
      [pressedAt, reached] = [event, null];
    });
    button.addEventListener("pointermove", (event) => {
      if (!pressedAt) return;
      // A tap that wobbles only chooses.
      const travel = Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y);
      if (reached || travel > 5) move((reached = this.#under(event)), "drag");
    });
    button.addEventListener("lostpointercapture", () => {
      if (reached) move(reached, "change");
      [pressedAt, reached] = [null, null];
    });
    button.addEventListener("keydown", (event) => {
      const way = KEYS[event.key];
      if (!way) return;
      event.preventDefault();
      const next = (value, i) => Math.min(Math.max(value + STEP * way[i], LOW), HIGH);
      move((reached = item().place.map(next).map((v) => Number(v.toFixed(2)))), "drag");
    });
    button.addEventListener("keyup", (event) => {
      if (KEYS[event.key] && reached) move(reached, "change");
      reached = null;
    });
    return button;
  }
}
