// Keeps a picture drawn in its place, through changes of width and of colour scheme.

import { html } from "./elements.js";

const shown = new Map();

const resizing = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) {
      resizing.unobserve(target);
      shown.delete(target);
    } else if (target.clientWidth !== shown.get(target).width) {
      requestAnimationFrame(() => shown.has(target) && redraw(target));
    }
  }
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const host of shown.keys()) redraw(host);
});

async function redraw(host) {
  const state = shown.get(host);
  const turn = ++state.turn;
  state.width = host.clientWidth;
  const { paddingLeft, paddingRight } = getComputedStyle(host);
  // One pixel is kept back, since clientWidth may have been rounded up.
  const room = state.width - parseFloat(paddingLeft) - parseFloat(paddingRight) - 1;
  const drawn = await state.picture({ ...state.props, width: room > 0 ? Math.floor(room) : 320 });
  if (turn !== state.turn) return;
  host.replaceChildren(drawn);
  moveTablesOut(host, state);
}

/** A screen reader skips whatever is inside an image, so a chart's table goes after it. */
function moveTablesOut(host, state) {
  const tables = [...host.querySelectorAll(".picture-data")];
  if (!tables.length && !state.tables) return;
  if (!state.tables) host.after((state.tables = html("div")));
  const before = [...state.tables.children];
  if (state.tables.textContent === tables.map((table) => table.textContent).join("")) {
    tables.forEach((table) => table.remove());
    return;
  }
  tables.forEach((table, index) => (table.open = before[index]?.open ?? false));
  state.tables.replaceChildren(...tables);
}

export function show(host, picture, props) {
  if (!shown.has(host)) {
    shown.set(host, { turn: 0 });
    resizing.observe(host);
    host.classList.add("picture");
  }
  Object.assign(shown.get(host), { picture, props });
  return redraw(host);
}
