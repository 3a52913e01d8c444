// Keeps what is typed inside [data-keep], through a reload or an expired sign-in.
// A draft belongs to this tab and this person. It is dropped once the server sends those fields
// with other values, which means that it has them.

const fieldsOf = (box) => [...box.querySelectorAll("input:not([type=hidden]), textarea, select")];
const keyOf = (box) => `draft:${document.body.dataset.person}:${box.dataset.keep}`;
const isTick = (field) => field.type === "radio" || field.type === "checkbox";

function asServed(box) {
  const served = (field) => {
    if (isTick(field)) return field.defaultChecked;
    return field.defaultValue ?? field.querySelector("[selected]")?.value;
  };
  return JSON.stringify(fieldsOf(box).map((field) => [field.name, served(field)]));
}

function restore() {
  for (const box of document.querySelectorAll("[data-keep]:not([data-kept])")) {
    box.dataset.kept = "";
    const draft = JSON.parse(sessionStorage.getItem(keyOf(box)));
    if (draft?.served !== asServed(box)) {
      sessionStorage.removeItem(keyOf(box));
      continue;
    }
    const fields = fieldsOf(box);
    fields.forEach((field, index) => (field[isTick(field) ? "checked" : "value"] = draft.typed[index]));
    fields[0].dispatchEvent(new Event("input", { bubbles: true }));
  }
}

document.addEventListener("input", ({ target }) => {
  const box = target.closest("[data-keep]");
  if (!box) return;
  const typed = fieldsOf(box).map((field) => (isTick(field) ? field.checked : field.value));
  sessionStorage.setItem(keyOf(box), JSON.stringify({ served: asServed(box), typed }));
});

document.addEventListener("reset", ({ target }) => {
  setTimeout(() => fieldsOf(target)[0]?.dispatchEvent(new Event("input", { bubbles: true })));
});

document.addEventListener("submit", ({ target }) => {
  if (target.getAttribute("action") === "/sign-out") sessionStorage.clear();
});

document.addEventListener("htmx:after:swap", restore);
restore();
