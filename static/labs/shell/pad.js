// A grid to draw on: by dragging, or with the arrow keys and the space bar.

import { html } from "../../drawing/elements.js";
import { marksOf } from "../../drawing/grid.js";
import { t } from "../../i18n.js";

const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const inked = (cell) => cell.ariaPressed === "true";

export class Pad {
  #ink = null; // during a stroke, whether it adds ink or rubs it out
  #stroked = false;

  /** `drawn(pixels)` is called after each stroke. */
  constructor(element, columns, rows, drawn) {
    Object.assign(this, { columns, rows, drawn });
    this.cells = Array.from({ length: columns * rows }, (_, i) =>
      html("button", {
        type: "button",
        tabindex: i ? -1 : 0,
        "aria-pressed": "false",
        "aria-label": t("Row %(row)s, column %(column)s", {
          row: Math.floor(i / columns) + 1,
          column: (i % columns) + 1,
        }),
      }),
    );
    const row = (_, r) =>
      html(
        "div",
        { role: "row" },
        this.cells
          .slice(r * columns, (r + 1) * columns)
          .map((cell) => html("div", { role: "gridcell" }, cell)),
      );
    element.replaceChildren(...Array.from({ length: rows }, row));
    element.addEventListener("pointerdown", (event) => this.#begin(event));
    element.addEventListener("pointermove", (event) => this.#paint(event));
    element.addEventListener("lostpointercapture", () => this.#end());
    element.addEventListener("click", (event) => this.#press(event));
    element.addEventListener("keydown", (event) => this.#move(event));
  }

  get pixels() {
    return this.cells.map((cell) => (inked(cell) ? "#" : ".")).join("");
  }

  set pixels(drawing) {
    if (this.#ink !== null) return;
    marksOf(drawing).forEach((mark, i) => (this.cells[i].ariaPressed = mark === "#"));
  }

  #begin(event) {
    if (event.button !== 0 || !this.cells.includes(event.target)) return;
    event.target.setPointerCapture(event.pointerId);
    [this.#ink, this.#stroked, this.last] = [!inked(event.target), true, event];
    this.#paint(event);
  }

  /** A quick stroke reports few places, so the cells between them are filled too. */
  #paint(event) {
    if (this.#ink === null) return;
    const { clientX: x, clientY: y } = this.last;
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    const steps = Math.ceil(Math.hypot(dx, dy) / this.cells[0].offsetWidth) || 1;
    for (let step = 1; step <= steps; step++) {
      const cell = document.elementFromPoint(x + (dx * step) / steps, y + (dy * step) / steps);
      if (this.cells.includes(cell)) cell.ariaPressed = this.#ink;
    }
    this.last = event;
  }

  #end() {
    if (this.#ink === null) return;
    this.#ink = null;
    this.drawn(this.pixels);
  }

  /** A click that ends a stroke has had its effect; one from a key or a screen reader has not. */
  #press({ target, detail }) {
    const done = this.#stroked && detail > 0;
    this.#stroked = false;
    if (done || !this.cells.includes(target)) return;
    target.ariaPressed = !inked(target);
    this.drawn(this.pixels);
  }

  #move(event) {
    if (!MOVES[event.key]) return;
    event.preventDefault();
    const from = this.cells.indexOf(event.target);
    const row = Math.floor(from / this.columns) + MOVES[event.key][0];
    const column = (from % this.columns) + MOVES[event.key][1];
    const next = column >= 0 && column < this.columns && this.cells[row * this.columns + column];
    if (!next) return;
    for (const cell of this.cells) cell.tabIndex = cell === next ? 0 : -1;
    next.focus();
  }
}
