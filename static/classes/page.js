// The pages on which a class is run.

import "../notebook/page.js";

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-print]")) print();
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

// Counted from what the server said was left, since the device's own clock may be wrong.
for (const clock of document.querySelectorAll("[data-seconds-left]")) {
  const end = Date.now() + 1000 * clock.dataset.secondsLeft;
  const timer = setInterval(() => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left > 0) return;
    clearInterval(timer);
    location.assign(location.pathname);
  }, 250);
}
