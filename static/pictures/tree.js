// A decision tree: a diagram where it fits, else an outline, else only its shape.

import { branchesOf, namer, place } from "../drawing/branches.js";
import { runOf } from "../drawing/catalogue.js";
import { html, svg } from "../drawing/elements.js";
import { legend, seriesColour, sheet } from "../drawing/marks.js";
import { largest, number } from "../drawing/numbers.js";

const LETTER = 7.1; // pixels, about
const [BOX, LEVEL] = [44, 92];
const [ROW, INDENT] = [40, 14];
const MOST_OUTLINED = 16; // nodes
const FADED = 0.3;

const tally = ({ counts }) => counts.map((count) => number(count, 1)).join(" : ");
const boxWidth = (node) => 14 + LETTER * Math.max(node.title.length, tally(node).length, 4);
const colourOf = (node) => (node.children.length ? "var(--edge)" : seriesColour(node.label));

function text(x, y, words, style = "", weight = 400) {
  return svg(
    "text",
    { x, y, class: style, style: `font-size: 12px; font-weight: ${weight}` },
    words,
  );
}

/** The node's rows, as a strip divided among the classes. */
function strip({ counts, rows }, left, y, width) {
  return counts.map((count, index) => {
    const length = (width * count) / rows || 0;
    left += length;
    return svg("rect", {
      x: left - length,
      y,
      width: length,
      height: 4,
      fill: seriesColour(index),
    });
  });
}

function frame(node, box) {
  const tint = node.children.length ? 0 : 12;
  return svg("rect", {
    ...box,
    rx: 6,
    fill: `color-mix(in srgb, ${colourOf(node)} ${tint}%, var(--card))`,
    stroke: node.marked ? "var(--ink)" : colourOf(node),
    "stroke-width": node.marked ? 2.5 : 1,
  });
}

const tie = (d, width = 1.25) =>
  svg("path", { d, class: "axis", fill: "none", "stroke-width": width });

/** All ties go under all nodes. `draw` gives a node's pair. */
function layers(nodes, draw) {
  const pairs = nodes.map(draw);
  const group = (layer) =>
    pairs.map((pair, i) => svg("g", { opacity: nodes[i].faded ? FADED : null }, pair[layer]));
  return [group(0), group(1)];
}

const deepest = (nodes) => largest(nodes.map(({ depth }) => depth));

function diagram(nodes, width) {
  const draw = (node) => {
    const { x, parent } = node;
    const [y, wide] = [2 + node.depth * LEVEL, boxWidth(node)];
    return [
      parent && tie(`M${parent.x} ${y - LEVEL + BOX}v14H${x}V${y}`),
      [
        parent && text(x, y - 16, node.answer, "reading"),
        frame(node, { x: x - wide / 2, y, width: wide, height: BOX }),
        text(x, y + 11, node.title, "", 600),
        text(x, y + 26, tally(node), "note"),
        strip(node, x - wide / 2 + 6, y + 35, wide - 12),
      ],
    ];
  };
  return sheet(width, deepest(nodes) * LEVEL + BOX + 4, layers(nodes, draw));
}

function outline(nodes, room) {
  const width = Math.min(room, 460);
  const indent = Math.min(INDENT, width / 3 / deepest(nodes));
  nodes.forEach((node, i) => Object.assign(node, { x: 2 + node.depth * indent, y: 2 + i * ROW }));
  const draw = (node) => {
    const { x, y, parent } = node;
    const words = node.children.length ? [node.test] : [node.test, `→ ${node.title}`];
    const line = words.filter(Boolean).join(" ") || node.title;
    const title = text(x + 7, y + 11, line, "start", node.children.length ? 400 : 600);
    if (line.length * LETTER > width - x - 14) {
      title.setAttribute("textLength", width - x - 16);
      title.setAttribute("lengthAdjust", "spacingAndGlyphs");
    }
    return [
      parent && tie(`M${parent.x + indent / 2} ${parent.y + ROW - 5}V${y + 17}H${x}`),
      [
        frame(node, { x, y, width: width - x - 2, height: ROW - 5 }),
        title,
        strip(node, x + 7, y + 24, 60),
        text(x + 74, y + 26, tally(node), "start note"),
      ],
    ];
  };
  return sheet(width, nodes.length * ROW, layers(nodes, draw));
}

/** A tie is thicker, and a dot larger, the more rows it carries. */
function shape(nodes, room) {
  const span = place(nodes, () => 1);
  const width = Math.min(room, 20 + span * 40);
  const level = Math.min(280 / deepest(nodes), 44);
  const at = ({ x, depth }) => [10 + (x / span) * (width - 20), 12 + depth * level];
  const draw = (node) => {
    const [[x, y], share] = [at(node), Math.sqrt(node.rows / nodes[0].rows)];
    const dot = { cx: x, cy: y, r: 2 + 6 * share, fill: colourOf(node) };
    return [
      node.parent && tie(`M${at(node.parent)}L${x} ${y}`, 0.4 + 3 * share),
      [
        svg("circle", dot),
        node.marked &&
          svg("circle", {
            ...dot,
            r: dot.r + 4,
            fill: "none",
            stroke: "var(--ink)",
            "stroke-width": 2,
          }),
      ],
    ];
  };
  return sheet(width, 24 + deepest(nodes) * level, layers(nodes, draw));
}

export default function tree(props) {
  const model = props.model ?? runOf(props).model;
  const nodes = branchesOf(model, props.names);
  for (const node of nodes) {
    node.marked = node.number === props.marked;
    node.faded = props.faded?.includes(node.number);
  }
  const needed = place(
    nodes,
    (node) => 6 + Math.max(boxWidth(node), LETTER * (node.answer?.length ?? 0)),
  );
  const crowded = props.crowded ?? (nodes.length <= MOST_OUTLINED ? "outline" : "shape");
  const drawn =
    needed <= props.width
      ? diagram(nodes, needed)
      : { outline, shape }[crowded](nodes, props.width);
  const entry = (name, index) => ({
    mark: svg("rect", { x: -7, y: -4, width: 14, height: 8, fill: seriesColour(index) }),
    text: namer(props.names)(name),
  });
  return html("div", {}, drawn, legend(model.target.categories.map(entry)));
}
