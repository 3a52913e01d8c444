// Buttons that add and remove hidden layers and their units.

import { html } from "../../drawing/elements.js";
import { t } from "../../i18n.js";

function stepper(title, [fewer, more], step) {
  const button = (sign, name, by) => {
    const element = html("button", { type: "button", "aria-label": name, title: name }, sign);
    element.addEventListener("click", () => element.ariaDisabled === "true" || step(by));
    return element;
  };
  const [minus, count, plus] = [button("−", fewer, -1), html("output"), button("+", more, 1)];
  const element = html("div", { class: "stepper" }, html("span", {}, title), minus, count, plus);
  function set(value, least, most) {
    element.hidden = value === undefined;
    count.textContent = value;
    minus.ariaDisabled = value <= least;
    plus.ariaDisabled = value >= most;
  }
  return { element, set };
}

/** Gives a function that brings the buttons up to date with the spec. */
export function layerEditor(bench, { mostLayers, mostUnits }) {
  function reshape(hidden) {
    bench.change({ hidden });
    update();
  }
  const depth = stepper(t("Hidden layers"), [t("Remove a layer"), t("Add a layer")], (by) => {
    const { hidden } = bench.spec;
    reshape(by > 0 ? [...hidden, hidden.at(-1) ?? 2] : hidden.slice(0, -1));
  });
  const widths = Array.from({ length: mostLayers }, (_, index) => {
    const layer = index + 1;
    const names = [
      t("Remove a unit from layer %(layer)s", { layer }),
      t("Add a unit to layer %(layer)s", { layer }),
    ];
    return stepper(t("Units in layer %(layer)s", { layer }), names, (by) => {
      const { hidden } = bench.spec;
      reshape(hidden.with(index, hidden[index] + by));
    });
  });
  function update() {
    const { hidden } = bench.spec;
    depth.set(hidden.length, 0, mostLayers);
    widths.forEach(({ set }, index) => set(hidden[index], 1, mostUnits));
  }
  bench.part("layers").replaceChildren(...[depth, ...widths].map(({ element }) => element));
  update();
  return update;
}
