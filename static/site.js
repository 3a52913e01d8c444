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

const RESEND_AFTER = 3000;

/** An answer is safe to send twice, so one that did not arrive goes again until it does. */
function failed({ sourceElement: source, sourceEvent }) {
  const isWork = source.closest("[data-keep]");
  trouble.textContent = trouble.dataset[isWork ? "unsent" : "offline"];
  if (!isWork) return;
  const resend = setTimeout(() => {
    if (source.requestSubmit) source.requestSubmit(sourceEvent.submitter);
    else source.dispatchEvent(new Event(sourceEvent.type));
  }, RESEND_AFTER);
  // What the student is retyping is not ready to go.
  source.addEventListener("input", () => {
    clearTimeout(resend);
    trouble.textContent = "";
  }, { once: true });
}

document.addEventListener("htmx:error", ({ detail }) => failed(detail.ctx));

// An error never replaces the page, which may hold what the person has typed.
document.addEventListener("htmx:before:swap", (event) => {
  const { response, text } = event.detail.ctx;
  if (response.status < 400) return;
  event.preventDefault();
  const ours = response.headers.get("Content-Type") === "application/json";
  if (ours && response.status !== 503) trouble.textContent = JSON.parse(text).error;
  else failed(event.detail.ctx);
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-select]")) target.select();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-print]")) print();
});

// A formula or table that has to scroll must be reachable by keyboard.
function markScrollers() {
  for (const box of document.querySelectorAll(".scroll, .math.block")) {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
  }
}

new ResizeObserver(markScrollers).observe(document.body);
document.fonts.ready.then(markScrollers);
