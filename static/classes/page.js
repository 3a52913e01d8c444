// The pages on which a class is run.

import "../notebook/page.js";

document.addEventListener("click", ({ target }) => {
  const { tick } = target.dataset;
  for (const box of tick ? target.form.querySelectorAll("[data-groups]") : []) {
    const inGroup = tick === "group" && JSON.parse(box.dataset.groups).includes(target.value);
    box.checked = tick === "all" || inGroup;
  }
});

// A new class starts in its instructor's time zone.
const zones = document.querySelector("[data-local-zone] select");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some(({ value }) => value === here)) zones.value = here;
