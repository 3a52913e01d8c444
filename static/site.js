// What every page needs: requests, messages about trouble, and a few conveniences.

import "./calculator.js";
import "./drafts.js";

const csrf = document.querySelector('meta[name="csrf"]').content;
const trouble = document.getElementById("trouble");

/** Sends JSON and resolves to the Response. If the sign-in has expired, goes to renew it. */
export async function post(url, body) {
  const reply = await fetch(url, {
    method: "POST",
    headers: { "X-CSRF-Token": csrf, "Content-Type": "application/json", Accept: "application/json" },
    body: JSON.stringify(body),
  });
  if (reply.status === 401) location.assign((await reply.clone().json()).sign_in);
  return reply;
}

document.addEventListener("htmx:config:request", ({ detail }) => {
  detail.ctx.request.headers["X-CSRF-Token"] = csrf;
  trouble.textContent = "";
});

document.addEventListener("htmx:error", ({ detail }) => {
  if (detail.error?.name !== "AbortError") trouble.textContent = trouble.dataset.offline;
});

// An error never replaces the page, which may hold what the person has typed.
document.addEventListener("htmx:before:swap", (event) => {
  const { response, text } = event.detail.ctx;
  if (response.status < 400) return;
  event.preventDefault();
  const ours = response.headers.get("Content-Type") === "application/json";
  trouble.textContent = ours ? JSON.parse(text).error : trouble.dataset.offline;
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-select]")) target.select();
});

// A formula or table that has to scroll must be reachable by keyboard.
function markScrollers() {
  for (const box of document.querySelectorAll(".scroll, .math.block")) {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
  }
}

new ResizeObserver(markScrollers).observe(document.body);
document.fonts.ready.then(markScrollers);
