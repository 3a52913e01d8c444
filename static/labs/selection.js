import { html, table } from "../drawing/elements.js";
import { number, percent, subscript } from "../drawing/numbers.js";
import { loadPlot } from "../drawing/plot.js";
import { t } from "../i18n.js";
import wheel from "../pictures/wheel.js";
import { drawPopulation, showClimb } from "./genetic/climb.js";
import { equation, maths } from "./shell/formula.js";

const variable = (point, axis) => (point.length > 1 ? `x${subscript(axis + 1)}` : "x");
const listed = (values) => values.map((value) => number(value, 3)).join("; ");

function decoding({ scene }, spec, frame, who) {
  const point = frame.points[who];
  if (!frame.codes) {
    const genes = point.map((x, axis) => equation(variable(point, axis), number(x, 4)));
    return [html("p", {}, t("A real gene is the value itself.")), genes];
  }
  const bits = spec.gene_bits;
  return point.map((x, axis) => {
    const [[low, high], code] = [scene.extent[axis], frame.codes[who][axis]];
    const fields = { bits: frame.chromosomes[who].substr(axis * bits, bits), code };
    const reading =
      spec.encoding === "gray"
        ? t("In Gray code, %(bits)s is the number %(code)s.", fields)
        : t("In binary, %(bits)s is the number %(code)s.", fields);
    const scaled = `${number(low)} + ${code}·${number(high - low)} / ${2 ** bits - 1}`;
    return [html("p", {}, reading), equation(variable(point, axis), scaled, number(x, 4))];
  });
}

function chance(spec, { fitness, chances }, who) {
  const [own, count, result] = [fitness[who], fitness.length, number(chances[who], 4)];
  const worse = fitness.filter((other) => other < own).length;
  const equal = fitness.filter((other) => other === own).length;
  if (spec.selection === "tournament") {
    const power = (share) => `(${share}/${count})^{${spec.tournament_size}}`;
    const wins = `${power(worse + equal)} − ${power(worse)}`;
    const rule = t(
      "Its fitness wins if no contestant is better and not all are worse. Worse: %(worse)s. As fit, itself included: %(equal)s.",
      { worse, equal },
    );
    return [html("p", {}, rule), equation("p", equal > 1 ? `[${wins}] / ${equal}` : wins, result)];
  }
  if (spec.selection === "rank_roulette") {
    const share = `${number(worse + (equal + 1) / 2)} / ${(count * (count + 1)) / 2}`;
    return [
      html("p", {}, t("The worst has rank r = 1, and equals share their mean rank.")),
      equation("p", "r / ∑r", share, result),
    ];
  }
  const total = fitness.reduce((sum, value) => sum + value, 0);
  if (!total) return html("p", {}, t("Nobody has any fitness, so all have the same chance."));
  return [
    html("p", {}, t("Its chance is its share of all the fitness.")),
    equation("p", "f / ∑f", `${number(own, 4)} / ${number(total, 4)}`, result),
  ];
}

function census(frame, order, marked) {
  const row = (who, place) => [
    html(
      "label",
      { class: "bench-row" },
      html("input", { type: "radio", name: "place", value: place, checked: place === marked }),
      who + 1,
    ),
    frame.codes && html("code", {}, frame.chromosomes[who]),
    listed(frame.points[who]),
    number(frame.fitness[who], 3),
    percent(frame.chances[who]),
    String(frame.brood?.parents.filter((parent) => parent === who).length ?? "–"),
  ];
  const head = [
    t("No."),
    frame.codes && t("Chromosome"),
    ...["x", "f", "p"].map(maths),
    t("Chosen"),
  ];
  return table(
    head.filter(Boolean),
    order.map((who, place) => row(who, place).filter(Boolean)),
  );
}

export default function selectionLab(bench) {
  let marked = 0; // a place in the order of fitness, so that it carries over between generations
  let explain;
  loadPlot();
  bench.part("census").addEventListener("change", ({ target }) => {
    marked = Number(target.value);
    explain();
  });

  function show(run, spec, cause) {
    marked = 0;
    showClimb(bench, run, cause, (index) => {
      const frame = run.frames[index];
      const order = [...frame.fitness.keys()].sort((a, b) => frame.fitness[b] - frame.fitness[a]);
      explain = () => {
        const who = order[marked];
        const fields = { who: who + 1, chance: percent(frame.chances[who]) };
        const slice = t("A wheel of chances, on which individual %(who)s has %(chance)s.", fields);
        drawPopulation(bench, run, index, { marked: who });
        bench.draw("wheel", wheel, { chances: frame.chances, marked: who }, slice);
        const working = [
          decoding(run, spec, frame, who),
          equation("f", t("the height there"), number(frame.fitness[who], 4)),
          chance(spec, frame, who),
        ];
        bench.part("formula").replaceChildren(html("div", {}, working));
      };
      bench.part("census").replaceChildren(census(frame, order, marked));
      explain();
    });
  }
  return { show };
}
