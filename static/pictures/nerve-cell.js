// A nerve cell, with each part named beside what it becomes in the artificial neuron.

import { svg } from "../drawing/elements.js";
import { arrow, label, sheet } from "../drawing/marks.js";
import { words } from "../i18n.js";

// The cell is drawn at this size and scaled to fit; its names keep their size in the margins.
const [WIDTH, HEIGHT, MARGIN] = [600, 220, 54];
const SOMA = [118, 110];
const TERMINALS = [[524, 52], [540, 92], [538, 134], [520, 170]];
const SHEATHS = [190, 252, 314, 376];

// The heading in degrees, and the length, of each dendrite's trunk.
const TRUNKS = [[68, 44], [116, 49], [160, 53], [203, 53], [246, 48], [293, 44]];

// What each name points at, and where it stands: its share of the width, and its margin.
const PARTS = {
  dendrites: { at: [61, 131], share: 0.12, below: true },
  soma: { at: [132, 98], share: 0.36 },
  axon: { at: [371, 110], share: 0.62, below: true },
  synapse: { at: [534, 45], share: 0.85 },
};

function step([x, y], degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

/** A branch that forks until it is a twig. `lean` alternates, so that no two forks look alike. */
function branch(from, heading, length, thickness, lean) {
  const to = step(from, heading, length);
  const bend = step(from, heading + 14 * lean, length / 2);
  const limb = svg("path", { d: `M${from}Q${bend} ${to}`, "stroke-width": thickness });
  if (thickness < 2) return limb;
  return [
    limb,
    branch(to, heading + 30 * lean, length * 0.56, thickness * 0.55, -lean),
    branch(to, heading - 22 * lean, length * 0.66, thickness * 0.6, lean),
  ];
}

/** The body is drawn out towards each dendrite and the axon, and hollow between them. */
function soma() {
  const headings = [0, ...TRUNKS.map(([heading]) => heading), 360];
  const side = (heading, i) =>
    `Q${step(SOMA, (headings[i] + heading) / 2, 21)} ${step(SOMA, heading - 4, 40)}L${step(SOMA, heading + 4, 40)}`;
  return [
    svg("path", { d: `M${step(SOMA, 4, 40)}${headings.slice(1).map(side).join("")}z`, fill: "var(--accent-wash)", "stroke-width": 2.5 }),
    svg("circle", { cx: SOMA[0], cy: SOMA[1], r: 10, fill: "var(--accent)", stroke: "none" }),
  ];
}

function axon() {
  const sheath = (x) =>
    svg("rect", { x, y: 101, width: 52, height: 18, rx: 9, fill: "var(--accent-wash)", "stroke-width": 1.5 });
  const terminal = ([x, y]) => [
    svg("path", { d: `M440 110C485 110 ${x - 42} ${y} ${x} ${y}`, "stroke-width": 2.5 }),
    svg("circle", { cx: x, cy: y, r: 6.5, fill: "var(--accent)", stroke: "none" }),
  ];
  return [svg("path", { d: "M150 110H442", "stroke-width": 5 }), SHEATHS.map(sheath), TERMINALS.map(terminal)];
}

/** The dendrites of the cells downstream, each cupping a terminal across a gap. */
function nextCells() {
  const cup = ([x, y]) =>
    svg("path", { d: `M${x + 5} ${y - 11}a12 12 0 0 1 0 22M${x + 12} ${y}q22 0 ${WIDTH - x - 16} ${(y - 110) / 3}` });
  return svg("g", { stroke: "var(--edge)", "stroke-width": 3 }, TERMINALS.map(cup));
}

export default function nerveCell({ parts, width: room }) {
  const width = Math.min(room, WIDTH);
  const scale = width / WIDTH;
  const height = HEIGHT * scale + 2 * MARGIN;
  const onSheet = ([x, y]) => [x * scale, MARGIN + y * scale];
  const name = ([key, { at, share, below }]) => {
    const [x, top] = [share * width, below ? height - MARGIN + 16 : 10];
    const start = [x, below ? top - 12 : top + 30];
    return [
      svg("path", { d: `M${start}L${onSheet(at)}`, stroke: "var(--ink)" }),
      svg("g", { "font-weight": 600 }, label(x, top, words(parts[key].name))),
      label(x, top + 18, `(${words(parts[key].role)})`, "note"),
    ];
  };
  const pen = { fill: "none", stroke: "var(--accent)", "stroke-linecap": "round", "stroke-linejoin": "round" };
  const cell = svg(
    "g",
    { ...pen, transform: `translate(0 ${MARGIN}) scale(${scale})` },
    TRUNKS.map(([heading, length], i) => branch(step(SOMA, heading, 8), heading, length, 6, i % 2 ? 1 : -1)),
    axon(),
    soma(),
    nextCells(),
  );
  return sheet(width, height, cell, arrow(onSheet([270, 80]), onSheet([370, 80])), Object.entries(PARTS).map(name));
}
