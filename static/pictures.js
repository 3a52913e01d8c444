// Draws every figure on the page, and those that htmx brings later.

import { pictureNamed } from "./drawing/catalogue.js";
import { show } from "./drawing/show.js";
import { t } from "./i18n.js";

/** Replaces each string such as "@first.summary.net" by that value of the run called `first`. */
function filled(value, runs) {
  if (Array.isArray(value)) return value.map((each) => filled(each, runs));
  if (value && typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([k, each]) => [k, filled(each, runs)]));
  }
  if (typeof value !== "string" || !value.startsWith("@")) return value;
  const step = (at, key) => (Array.isArray(at) ? at.at(Number(key)) : at?.[key]);
  const found = value.slice(1).split(".").reduce(step, runs);
  if (found === undefined) throw new Error(`The figure's runs have no ${value}`);
  return found;
}

async function resultsAt(url) {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}`);
  return reply.json();
}

async function draw(host) {
  host.dataset.state = "drawing";
  try {
    const [picture, runs] = await Promise.all([
      pictureNamed(host.dataset.picture),
      host.dataset.runs ? resultsAt(host.dataset.runs) : {},
    ]);
    await show(host, picture, { ...filled(JSON.parse(host.dataset.props || "{}"), runs), runs });
    host.dataset.state = "drawn";
  } catch (error) {
    host.dataset.state = "failed";
    const description = host.getAttribute("aria-label") ?? "";
    host.textContent = `${t("The picture could not be drawn. Reload the page to try again.")} ${description}`;
    console.error(error);
  }
}

function drawAll() {
  document.querySelectorAll("[data-picture]:not([data-state])").forEach(draw);
}

drawAll();
document.addEventListener("htmx:after:swap", drawAll);
