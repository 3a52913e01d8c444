// The letters: those it trains on, the student's own, and the one under test.

import { html } from "../../drawing/elements.js";
import { number, percent } from "../../drawing/numbers.js";
import { t } from "../../i18n.js";
import bars from "../../pictures/bars.js";
import pixels from "../../pictures/pixels.js";
import { Pad } from "../shell/pad.js";

const [COLUMNS, ROWS] = [7, 9];

function verdict({ labels, probe }) {
  const firing = labels.filter((_, unit) => probe.outputs[unit] === 1);
  if (firing.length === 1) return t("It reads this as %(label)s.", { label: firing[0] });
  if (firing.length === 0) return t("No unit fires: it does not recognise this letter.");
  return t("Several units fire at once: %(labels)s.", { labels: firing.join(", ") });
}

export function letterDesk(bench) {
  const pad = new Pad(bench.part("pad"), COLUMNS, ROWS, (drawing) =>
    bench.change({ probe_pixels: drawing }),
  );
  const name = bench.part("name");
  const on = (part, act) => bench.part(part).addEventListener("click", act);

  on("clear", () => {
    pad.pixels = ".".repeat(COLUMNS * ROWS);
    bench.change({ probe_pixels: pad.pixels });
  });
  on("restore", () => bench.change({ probe_pixels: null }));
  for (const stock of bench.form.querySelectorAll("[name=probe_letter], [name=probe_font]")) {
    stock.addEventListener("change", () => bench.controls.change({ probe_pixels: null }));
  }

  function teach() {
    const label = name.value.trim();
    const { drawn } = bench.spec;
    const most = Number(name.dataset.most);
    let problem = "";
    if (!label) problem = t("Give your letter a name first.");
    else if (!pad.pixels.includes("#")) problem = t("Draw something first.");
    else if (drawn.length >= most)
      problem = t("It holds %(most)s letters of yours. Remove one first.", { most });
    bench.part("taught").textContent = problem;
    if (problem) name.focus();
    else bench.change({ drawn: [...drawn, { label, pixels: pad.pixels }] }, "button");
  }
  on("teach", teach);
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    teach();
  });

  function ownLetter(letter, index) {
    const remove = html(
      "button",
      { type: "button", "aria-label": t("Remove %(label)s", letter) },
      pixels({ drawings: [letter], width: 35, size: 35 }),
      "×",
    );
    remove.addEventListener("click", () => {
      bench.part("own").replaceChildren();
      bench.change({ drawn: bench.spec.drawn.toSpliced(index, 1) });
      name.focus();
    });
    return remove;
  }

  function show(run, spec, trained) {
    const { labels, probe, patterns, width } = run.scene;
    const small = spec.letters === "7x9";
    bench.part("desk").hidden = !small;
    if (small) pad.pixels = probe.original;
    bench.draw("own", () => html("div", { class: "bench-buttons" }, spec.drawn.map(ownLetter)), {});
    const all = t("The %(count)s training letters.", { count: patterns.length });
    bench.draw("patterns", pixels, { run, across: small ? 7 : 6, size: 64 }, all);
    const noisy = t("The test letter, with %(noise)s of its pixels flipped.", {
      noise: percent(spec.noise),
    });
    bench.draw("probe", pixels, { drawings: [probe], columns: width, size: 126 }, noisy);

    const nets = labels.map((label, unit) => ({ label, value: probe.nets[unit] }));
    const spoken = nets.map(({ label, value }) => `${label}: ${number(value)}`).join("; ");
    bench.draw("nets", bars, { bars: nets }, `${t("The net input of each unit.")} ${spoken}`);
    bench.part("verdict").textContent = trained
      ? verdict(run.scene)
      : t("Train it, or draw a letter, to see what it answers.");
  }

  return { show };
}
