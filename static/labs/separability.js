import { html } from "../drawing/elements.js";
import { number, term } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import network from "../pictures/network.js";
import separation, { hiddenName } from "../pictures/separation.js";
import { Handles } from "./separability/handles.js";
import { lineThrough, ringsOf } from "./separability/rings.js";
import { equation, maths, products } from "./shell/formula.js";

const NEW_LINES = [null, { weights: [-1, -0.5], bias: 1.3 }, { weights: [0, 1], bias: 0.1 }];

function outcome({ summary, scene }) {
  const fields = { right: summary.right, count: scene.points.length };
  if (!summary.wrong) return t("All %(count)s points are on the right side.", fields);
  const score = t("Points on the right side: %(right)s of %(count)s.", fields);
  const outlook =
    summary.gap === 0 ? t("No single line can separate them.") : t("One line can separate them.");
  return `${score} ${outlook}`;
}

function working(name, { weights, bias }, inputs, net, output) {
  const line = equation("v", `${products(weights, inputs)} + ${term(bias, 4)}`, number(net, 4));
  line.lastChild.append(html("span", {}, maths(`${output ? "≥" : "<"} 0 → ${name} = ${output}`)));
  return line;
}

function showPoint(bench, { lines, output }, point) {
  const layered = lines.length > 1;
  const name = (i) => (layered ? hiddenName(i) : "y");
  bench
    .part("formula")
    .replaceChildren(
      ...lines.map((line, i) => working(name(i), line, point.x, point.nets[i], point.hidden[i])),
      layered ? working("y", output, point.hidden, point.net, point.output) : "",
      html("p", {}, t("The desired output is %(desired)s.", point)),
    );
  const unit = (label, value, bias) => ({ label, value, bias, lit: value === 1 });
  const layers = [
    point.x.map((value, i) => ({ label: ["x₁", "x₂"][i], value })),
    lines.map((line, i) => unit(name(i), point.hidden[i], line.bias)),
    ...(layered ? [[unit("y", point.output, output.bias)]] : []),
  ];
  const weights = [lines.map((line) => line.weights), [output.weights]];
  const description = t("The network, with the values of the chosen point.");
  bench.draw("network", network, { layers, weights }, description);
}

export default function separabilityLab(bench) {
  const handles = new Handles(bench.part("handles"), bench.part("plane"));
  const dragged = new Map(); // rings stay where they were left, while their line is unchanged
  let run;
  let layout = bench.spec.layout;
  let [chosen, chosenLine] = [0, 0];

  const points = () =>
    bench.spec.points.length
      ? bench.spec.points
      : run.scene.points.map(({ x, desired }) => [...x, desired]);
  const setPoints = (all, cause) => bench.change({ points: all }, cause);
  const setLines = (lines, cause = "change") => {
    bench.controls.load({ ...bench.spec, lines });
    bench.run(cause);
  };

  function pointHandle([x, y, desired], i) {
    const fields = { number: i + 1, desired, x: number(x), y: number(y) };
    return {
      place: [x, y],
      name: t("Point %(number)s, of class %(desired)s, at %(x)s and %(y)s", fields),
      pressed: i === chosen,
      choose() {
        chosen = i;
        showChoice();
      },
      move: (place, cause) => setPoints(points().with(i, [...place, desired]), cause),
    };
  }

  function ringHandles(line, i) {
    const kept = dragged.get(i);
    const rings = kept?.line === JSON.stringify(line) ? kept.rings : ringsOf(line);
    return rings.map((place, end) => ({
      place,
      ring: true,
      name: t("Line %(line)s, ring %(ring)s", { line: i + 1, ring: end + 1 }),
      choose() {
        chosenLine = i;
        nameFlip();
      },
      move(to, cause) {
        rings[end] = to;
        const moved = lineThrough(rings, line);
        dragged.set(i, { rings, line: JSON.stringify(moved) });
        setLines(bench.spec.lines.with(i, moved), cause);
      },
    }));
  }

  function nameFlip() {
    chosenLine = Math.min(chosenLine, bench.spec.lines.length - 1);
    const line = chosenLine + 1;
    bench.part("flip").textContent = t("Swap the sides of line %(line)s", { line });
  }

  function showChoice() {
    chosen = Math.min(chosen, run.scene.points.length - 1);
    showPoint(bench, run.scene, run.scene.points[chosen]);
    handles.set([...points().map(pointHandle), ...bench.spec.lines.flatMap(ringHandles)]);
    nameFlip();
  }

  const button = (name, act) =>
    bench.part(name).addEventListener("click", ({ currentTarget }) => {
      if (run && currentTarget.ariaDisabled !== "true") act();
    });
  button("restore", () => setPoints([]));
  button("remove", () => setPoints(points().toSpliced(chosen, 1)));
  button("relabel", () => {
    const [x, y, desired] = points()[chosen];
    setPoints(points().with(chosen, [x, y, 1 - desired]));
  });
  button("add", () => {
    const desired = points()[chosen][2];
    chosen = points().length;
    setPoints([...points(), [(chosen % 10) / 5 - 0.4, 1.4, desired]]);
  });
  button("flip", () => {
    const { weights, bias } = bench.spec.lines[chosenLine];
    setLines(bench.spec.lines.with(chosenLine, { weights: weights.map((w) => -w), bias: -bias }));
  });
  bench.resizer("lines", {
    grow() {
      chosenLine = bench.spec.lines.length;
      setLines([...bench.spec.lines, NEW_LINES[chosenLine]]);
    },
    shrink: () => setLines(bench.spec.lines.slice(0, -1)),
  });

  /** Another arrangement brings its own points. */
  function prepare(spec) {
    if (spec.layout === layout) return spec;
    layout = spec.layout;
    bench.controls.change({ points: [] });
    return bench.spec;
  }

  function show(result, spec) {
    [run, layout] = [result, bench.spec.layout];
    const count = run.scene.points.length;
    bench.say(outcome(run), run.summary.wrong ? "" : "right");
    bench.part("restore").ariaDisabled = !spec.points.length;
    bench.part("remove").ariaDisabled = count < 2;
    bench.part("add").ariaDisabled = count >= Number(bench.part("add").dataset.most);
    const description = t("The points on a plane, and the lines that divide it.");
    bench.draw("plane", separation, { run, size: 460, over: handles.calibrate }, description);
    bench.part("hidden-panel").hidden = spec.lines.length !== 2;
    if (spec.lines.length === 2) {
      const corners = t("The same points, placed by the outputs of the two hidden units.");
      bench.draw("hidden", separation, { run, view: "hidden", size: 300 }, corners);
    }
    showChoice();
  }

  return { show, prepare, reset: () => (layout = bench.spec.layout) };
}
