// Observable Plot is large, so only a page with a chart loads it.

import { html } from "./elements.js";

let loading;

function script(path) {
  return new Promise((resolve, reject) => {
    const element = html("script", { src: new URL(`../vendor/${path}`, import.meta.url) });
    // Both download at once, and run in the order in which they were added.
    Object.assign(element, { async: false, onload: resolve, onerror: reject });
    document.head.append(element);
  });
}

export function loadPlot() {
  loading ??= Promise.all(["d3/d3.min.js", "plot/plot.umd.min.js"].map(script)).then(
    () => window.Plot,
  );
  return loading;
}
