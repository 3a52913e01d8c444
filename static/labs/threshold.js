import { html } from "../drawing/elements.js";
import { number, subscript } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import plane from "../pictures/plane.js";
import thresholdNetwork from "../pictures/threshold-network.js";
import truthTable from "../pictures/truth-table.js";
import { equation, maths, products } from "./shell/formula.js";

const hiddenName = (index) => `h${subscript(index + 1)}`;

function working(name, { weights, threshold }, inputs, { net, output }) {
  const line = equation("v", products(weights, inputs), number(net, 4));
  const test = `${output ? "≥" : "<"} ${number(threshold, 4)} → ${name} = ${output}`;
  line.lastChild.append(html("span", {}, maths(test)));
  return line;
}

export default function thresholdLab(bench) {
  let [run, chosen] = [null, 3];

  const rewire = (hidden) => {
    const { output } = bench.spec;
    const weights = Array.from({ length: hidden.length || 2 }, (_, i) => output.weights[i] ?? 1);
    bench.change({ hidden, output: { ...output, weights } });
  };
  bench.resizer("hidden", {
    grow: () => rewire([...bench.spec.hidden, { weights: [1, 1], threshold: 2 }]),
    shrink: () => rewire(bench.spec.hidden.slice(0, -1)),
  });

  function showRow() {
    const { hidden, output, table } = run.scene;
    const row = table[chosen];
    const description = t(
      "The network. For the inputs %(first)s and %(second)s it answers %(output)s.",
      {
        first: row.inputs[0],
        second: row.inputs[1],
        output: row.output,
      },
    );
    bench.draw("network", thresholdNetwork, { run, row: chosen }, description);
    const heard = hidden.length ? row.hidden.map((unit) => unit.output) : row.inputs;
    bench
      .part("formula")
      .replaceChildren(
        ...hidden.map((unit, i) => working(hiddenName(i), unit, row.inputs, row.hidden[i])),
        working("y", output, heard, row),
      );
  }

  function heading(text, index) {
    const radio = html("input", { type: "radio", name: "row", checked: index === chosen });
    radio.addEventListener("change", () => {
      chosen = index;
      showRow();
    });
    return html("label", { class: "bench-row" }, radio, text);
  }

  function showPlane({ hidden, output, table }) {
    const lines = hidden.length
      ? hidden.map((unit, i) => ({ ...unit, label: hiddenName(i), shade: "firing" }))
      : [{ ...output, shade: true }];
    const points = table.map(({ inputs: [x, y], target }) => ({ x, y, class: target }));
    const classes = { 0: t("Wanted: 0"), 1: t("Wanted: 1") };
    const description = t(
      "The four pairs of inputs on a plane, and the line at which each unit of the first layer starts to fire.",
    );
    bench.draw("plane", plane, { points, lines, classes }, description);
  }

  function show(result) {
    run = result;
    const right = run.summary.rows_right;
    if (right === 4) bench.say(t("All 4 rows are right: the network computes this gate."), "right");
    else bench.say(t("Right rows: %(right)s of 4.", { right }));
    bench.draw("table", truthTable, { run, heading });
    showRow();
    showPlane(run.scene);
  }

  return { show };
}
