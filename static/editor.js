// Saves an item's draft as it is typed, and carries out its lists' buttons. The server draws both.

import { html } from "./drawing/elements.js";

const PAUSE = 300; // ms
const form = document.getElementById("editor");
const status = document.getElementById("saving");
const trouble = document.getElementById("trouble");

// One request at a time, each with the form as it stands when its turn comes.
let queue = Promise.resolve();
let timer;
let [edits, saved] = [0, 0];
let lastText = null;
let publishing = false;

async function send(extra) {
  const upTo = edits;
  const body = new URLSearchParams([...new FormData(form), ...Object.entries(extra)]);
  const headers = { Accept: "application/json, text/html" };
  const reply = await fetch(`${form.getAttribute("action")}/draft`, { method: "POST", headers, body });
  if (!reply.ok) throw Object.assign(new Error(), { reason: (await reply.json()).error });
  saved = upTo;
  if (saved === edits) status.textContent = status.dataset.saved;
  trouble.textContent = "";
  return document.createRange().createContextualFragment(await reply.text());
}

function enqueue(task) {
  clearTimeout(timer);
  queue = queue.then(task).catch(({ reason }) => {
    trouble.textContent = reason ?? trouble.dataset.offline;
  });
}

async function save() {
  const page = await send({ focus: lastText?.name ?? "" });
  document.getElementById("previews").replaceChildren(page);
  const news = document.getElementById("news");
  const stale = news.dataset.stale.split(" ");
  for (const mark of form.querySelectorAll(".stale")) mark.hidden = !stale.includes(mark.dataset.stale);
  for (const { content, dataset } of news.children) showBelow(form.elements[dataset.for], content);
  document.dispatchEvent(new Event("htmx:after:swap")); // which has the pictures drawn
}

function showBelow(box, content) {
  if (!box) return;
  box.parentNode.querySelector(".near")?.remove();
  const isPlain = !content.querySelector(":not(p)");
  if (!isPlain) box.after(html("div", { class: "near prose", "aria-hidden": "true", inert: "" }, content));
}

async function reshape(action, focusId) {
  const old = document.getElementById("fields");
  const body = send({ do: action });
  old.inert = true; // what was typed now would be lost with these boxes
  try {
    const page = await body;
    for (const { id } of old.querySelectorAll("details[open]")) page.getElementById(id)?.setAttribute("open", "");
    old.replaceWith(page);
  } finally {
    old.inert = false;
  }
  lastText = null;
  (focusId ? document.getElementById(focusId) : nextFocus(action))?.focus();
}

/** In the new entry, on the moved entry's button, or else on the list's own button. */
function nextFocus(action) {
  const [verb, key, path] = action.split(" ");
  const button = (name, at) => form.querySelector(`[data-do="${name} ${at} ${CSS.escape(path)}"]`);
  const entries = document.getElementById(path)?.querySelectorAll(":scope > .parts > .entry") ?? [];
  const first = verb === "add" && [...entries].at(-1)?.querySelector("textarea, input, select");
  if (verb !== "up" && verb !== "down") return first || button("add", "-");
  const at = Number(key) + (verb === "up" ? -1 : 1);
  return button(verb, at) ?? button(verb === "up" ? "down" : "up", at);
}

function changed() {
  edits += 1;
  status.textContent = status.dataset.unsaved;
  clearTimeout(timer);
  timer = setTimeout(() => enqueue(save), PAUSE);
}

function act(action, focusId) {
  enqueue(() => reshape(action, focusId));
  enqueue(save);
}

form.addEventListener("focusin", ({ target }) => {
  if (target.matches(".words textarea")) lastText = target;
});

form.addEventListener("input", ({ target }) => {
  if (target.id === "insert-image") insertImage(target);
  else if (target.matches("[data-reshapes]")) act("redraw", target.id);
  else changed();
});

form.addEventListener("click", ({ target }) => {
  if (target.dataset.do && !target.closest("[inert]")) act(target.dataset.do);
});

function insertImage(picker) {
  const box = lastText ?? form.querySelector("[name^='body.'], .words textarea");
  const markdown = `![${picker.selectedOptions[0].text.replace(/[[\]]/g, "")}](/images/${picker.value})`;
  box.setRangeText(markdown, box.selectionStart, box.selectionEnd, "end");
  picker.value = "";
  box.focus();
  changed();
}

// A draft that arrived after its publication or its discarding would come back from the dead.
document.addEventListener("submit", (event) => {
  if (publishing) return;
  event.preventDefault();
  if (event.target !== form && saved < edits) enqueue(save);
  enqueue(() => {
    publishing = true;
    setTimeout(() => event.target.requestSubmit(event.submitter));
  });
});

addEventListener("pageshow", () => (publishing = false));
addEventListener("beforeunload", (event) => {
  if (saved < edits && !publishing) event.preventDefault();
});
