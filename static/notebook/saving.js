// Works the `picture_saver` macro: a list of the pictures on show, and a button for each format.

import { html } from "../drawing/elements.js";

const MOST_NAME = 70; // characters

function nameOf(host) {
  const heading = host.closest(".bench-panel")?.querySelector("h2, summary")?.textContent;
  const words = [heading?.trim(), host.getAttribute("aria-label")].filter(Boolean).join(": ");
  return words.length > MOST_NAME ? `${words.slice(0, MOST_NAME)}…` : words;
}

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Answers with a function that brings the list up to date. */
export function offerPictures(saver, scope, stem) {
  const select = saver.querySelector("select");
  let hosts = [];

  function list() {
    const chosen = hosts[select.selectedIndex];
    hosts = [...scope.querySelectorAll(".picture, [data-picture]")].filter(
      (host) => host.checkVisibility() && host.offsetHeight,
    );
    const names = hosts.map((host, index) => `${index + 1}. ${nameOf(host)}`);
    if (names.join() !== [...select.options].map((option) => option.textContent).join()) {
      select.replaceChildren(...names.map((name) => html("option", {}, name)));
    }
    select.selectedIndex = Math.max(hosts.indexOf(chosen), 0);
    saver.hidden = !hosts.length;
  }

  saver.addEventListener("focusin", list);
  saver.addEventListener("pointerenter", list);
  saver.addEventListener("click", async ({ target }) => {
    if (!target.matches("button")) return;
    const formats = await import("./snapshot.js");
    const blob = await formats[target.value](hosts[select.selectedIndex]);
    save(blob, `${stem}-${select.selectedIndex + 1}.${target.value}`);
  });
  list();
  return list;
}
