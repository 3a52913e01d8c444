// What the network stores, and the letter that it starts from.

import { table } from "../../drawing/elements.js";
import { t } from "../../i18n.js";
import pixels from "../../pictures/pixels.js";
import { Pad } from "../shell/pad.js";

const [COLUMNS, ROWS] = [7, 9];

function likeness({ patterns, shared_pixels }) {
  const labels = patterns.map(({ label }) => label);
  const row = (counts, i) => [labels[i], ...counts.map((count, j) => (i === j ? "–" : count))];
  return table([t("Letter"), ...labels], shared_pixels.map(row));
}

export function memoryDesk(bench) {
  const pad = new Pad(bench.part("pad"), COLUMNS, ROWS, (drawing) =>
    bench.change({ probe_pixels: drawing }),
  );
  const boxes = [...bench.part("stock").querySelectorAll("input")];
  const on = (part, act) => bench.part(part).addEventListener("click", act);
  const most = Number(bench.part("store").dataset.most);

  bench.part("stock").addEventListener("change", () => {
    bench.controls.change({ stored: boxes.filter((box) => box.checked).map((box) => box.value) });
    bench.part("changed").hidden = false;
  });
  bench.form
    .querySelector("[name=probe_letter]")
    .addEventListener("change", () => bench.controls.change({ probe_pixels: null }));
  on("clear", () => {
    pad.pixels = ".".repeat(COLUMNS * ROWS);
    bench.change({ probe_pixels: pad.pixels });
  });
  on("restore", () => bench.change({ probe_pixels: null }));
  on("forget", () => {
    bench.change({ drawn: [] });
    bench.part("store").focus();
  });
  on("store", () => {
    const { drawn } = bench.spec;
    const own = { label: `#${drawn.length + 1}`, pixels: pad.pixels };
    if (drawn.length < most) bench.change({ drawn: [...drawn, own] }, "button");
  });

  function show({ scene, summary }, spec, recalled) {
    for (const box of boxes) box.checked = spec.stored.includes(box.value);
    pad.pixels = scene.original;
    bench.part("forget").hidden = !spec.drawn.length;
    bench.part("store").ariaDisabled = spec.drawn.length >= most;
    const drawings = scene.patterns.map((each) => ({
      ...each,
      label: recalled ? `${each.label} ${each.stable ? "✓" : "✗"}` : each.label,
    }));
    const labels = scene.patterns.map(({ label }) => label).join(", ");
    const about = t("The stored patterns: %(labels)s.", { labels });
    bench.draw("stored", pixels, { drawings, columns: scene.width, size: 63 }, about);
    const lost = scene.patterns.filter(({ stable }) => !stable).map(({ label }) => label);
    bench.part("stable").textContent = summary.unstable_patterns
      ? t("Not stable (✗): %(labels)s. The network leaves them even when they are undamaged.", {
          labels: lost.join(", "),
        })
      : t("Every stored pattern is stable (✓).");
    bench.part("likeness").replaceChildren(likeness(scene));
  }

  return { show };
}
