// A hybrid run as an object network, just after one of its firings.

import { runOf } from "../drawing/catalogue.js";
import { html, svg } from "../drawing/elements.js";
import { arrow, label, legend, sheet } from "../drawing/marks.js";
import { t } from "../i18n.js";

const [BOX, PILL, PITCH] = [58, 26, 60]; // heights, and the distance between rows
const [EDGE, GUTTER] = [16, 26];

// Places and active objects, by column and row.
const SPOTS = {
  offspring: [0, 0],
  evaluation: [0, 1],
  population: [0, 2],
  selection: [0, 3],
  parents: [0, 4],
  crossover: [0, 5],
  children: [0, 6],
  mutation: [0, 7],
  best: [1, 1],
  supervisor: [1, 2],
  training: [1, 3],
  trainer: [1, 4],
  result: [1, 6],
};
const ARCS = [
  ["offspring", "evaluation"],
  ["evaluation", "population"],
  ["population", "selection"],
  ["selection", "parents"],
  ["parents", "crossover"],
  ["crossover", "children"],
  ["children", "mutation"],
  ["evaluation", "best"],
  ["best", "supervisor"],
  ["population", "supervisor"],
  ["supervisor", "training"],
  ["training", "trainer"],
  ["trainer", "training"],
];
// These go round the outside.
const DETOURS = [
  ["mutation", "offspring"],
  ["supervisor", "result"],
];

const placeNames = () => ({
  offspring: t("To be evaluated"),
  population: t("Population"),
  parents: t("Parents"),
  children: t("Children"),
  best: t("Best so far"),
  training: t("In training"),
  result: t("Result"),
});

export const agentNames = () => ({
  evaluation: t("Evaluation"),
  selection: t("Selection"),
  crossover: t("Crossover"),
  mutation: t("Mutation"),
  supervisor: t("Supervisor"),
  trainer: t("Trainer"),
});

function aliveAfter(net, count) {
  const alive = new Set(net.initial);
  for (const { consumed, produced } of net.firings.slice(0, count)) {
    consumed.forEach((id) => alive.delete(id));
    produced.forEach((id) => alive.add(id));
  }
  return alive;
}

/** From 0 for the largest error of the run to 1 for the smallest, on a logarithmic scale. */
function meritOf(net) {
  const logs = net.objects.filter(({ error }) => error > 0).map(({ error }) => Math.log(error));
  const [least, most] = [Math.min(...logs), Math.max(...logs)];
  return (error) => Math.min((most - Math.log(error)) / (most - least) || 0, 1);
}

function tokens(objects, [x, y], room, mark) {
  const [across, down] = [room - 10, BOX - 24];
  let pitch = 15;
  while (Math.floor(across / pitch) * Math.floor(down / pitch) < objects.length) pitch *= 0.9;
  const columns = Math.min(Math.floor(across / pitch), objects.length);
  const top = y + 9 - (pitch * (Math.ceil(objects.length / columns) - 1)) / 2;
  return objects.map((object, i) =>
    mark(object, {
      cx: x + pitch * ((i % columns) - (columns - 1) / 2),
      cy: top + pitch * Math.floor(i / columns),
      r: pitch * 0.37,
    }),
  );
}

export default function objectNetwork(props) {
  const net = runOf(props).scene.object_network;
  const count = props.firing ?? 0;
  const firing = net.firings[count - 1];
  const { consumed = [], produced = [] } = firing ?? {};
  const actor = net.objects[firing?.actor]?.kind;
  const [alive, merit, places] = [aliveAfter(net, count), meritOf(net), placeNames()];
  const width = Math.min(props.width, 440);
  const room = (width - 2 * EDGE - GUTTER) / 2;
  const centre = (name) => {
    const [column, row] = SPOTS[name];
    return [EDGE + room / 2 + column * (room + GUTTER), 1 + BOX / 2 + row * PITCH];
  };
  const half = (name) => (name in places ? [room / 2, BOX / 2] : [52, PILL / 2]);
  const frame = (name, attributes) => {
    const [[x, y], [w, h]] = [centre(name), half(name)];
    return svg("rect", { x: x - w, y: y - h, width: 2 * w, height: 2 * h, ...attributes });
  };

  const touches = (ids, place) => ids.some((id) => net.objects[id].place === place);
  const styleOf = (from, to) =>
    (from === actor && touches(produced, to)) || (to === actor && touches(consumed, from))
      ? "ink"
      : "neutral";
  const rim = (name, [dx, dy], shift = 0) => {
    const [[x, y], [w, h]] = [centre(name), half(name)];
    return [x + dx * w + shift, y + dy * h];
  };
  const arc = ([from, to]) => {
    const [dx, dy] = [0, 1].map((axis) => Math.sign(SPOTS[to][axis] - SPOTS[from][axis]));
    const shift = ARCS.some(([a, b]) => a === to && b === from) ? -12 * dy : 0;
    return arrow(rim(from, [dx, dy], shift), rim(to, [-dx, -dy], shift), styleOf(from, to));
  };
  const detour = ([from, to]) => {
    const side = [SPOTS[from][0] ? 1 : -1, 0];
    const [x, end, style] = [side[0] > 0 ? width - 1 : 1, rim(to, side), styleOf(from, to)];
    return [
      svg("path", { class: `channel ${style}`, d: `M${rim(from, side)}H${x}V${end[1]}` }),
      arrow([x, end[1]], end, style),
    ];
  };

  const mark = ({ id, error }, circle) =>
    svg("circle", {
      ...circle,
      class: `token ${produced.includes(id) ? "made" : alive.has(id) ? "" : "gone"}`,
      "fill-opacity": error === null ? 0 : 0.2 + 0.8 * merit(error),
    });
  const present = net.objects.filter(({ id }) => alive.has(id) || consumed.includes(id));
  const place = ([name, title]) => {
    const [x, y] = centre(name);
    const waiting = present.filter((object) => object.place === name);
    return [
      frame(name, { class: "place", rx: 8 }),
      label(x, y - BOX / 2 + 11, title, "note"),
      tokens(waiting, [x, y], room, mark),
    ];
  };
  const agent = ([name, title]) => {
    const exists = present.some(({ kind, id }) => kind === name && alive.has(id));
    return svg(
      "g",
      { class: `agent ${name === actor ? "lit" : exists ? "" : "absent"}` },
      frame(name, { rx: PILL / 2 }),
      label(...centre(name), title, "inside"),
    );
  };
  const key = (style, shade, text) => ({
    mark: svg("circle", { class: `token ${style}`, r: 5.5, "fill-opacity": shade }),
    text,
  });
  return html(
    "div",
    {},
    sheet(
      width,
      7 * PITCH + (BOX + PILL) / 2 + 6,
      ARCS.map(arc),
      DETOURS.map(detour),
      Object.entries(places).map(place),
      Object.entries(agentNames()).map(agent),
    ),
    legend([
      key("", 0, t("Not evaluated")),
      key("", 0.25, t("Large error")),
      key("", 1, t("Small error")),
      key("made", 0.25, t("Just made")),
      key("gone", 0, t("Just consumed")),
    ]),
  );
}
