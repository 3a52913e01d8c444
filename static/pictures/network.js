// Layers of units from left to right, with their weights on the wires.

import { svg } from "../drawing/elements.js";
import { between, label, sheet, tag, tagWidth, unit, wire } from "../drawing/marks.js";
import { largest, shown } from "../drawing/numbers.js";
import { words } from "../i18n.js";

const MOST_TAGS = 12; // between two layers; past that, thickness and colour tell the weights

function noteOf({ threshold, bias, note }) {
  if (threshold !== undefined) return `θ = ${shown(threshold)}`;
  return bias === undefined ? words(note) : `b = ${shown(bias)}`;
}

/** The place on the wire, nearest its middle, that keeps clear of the other wires and tags. */
function placeTag(own, wires, taken) {
  const half = tagWidth(own.weight) / 2;
  const crowding = (share) => {
    const [x, y] = between(own.from, own.to, share);
    const near = (other) => Math.abs(between(other.from, other.to, share)[1] - y) < 26;
    const covers = (tag) => Math.abs(tag.x - x) < half + tag.half && Math.abs(tag.y - y) < 21;
    return wires.filter(near).length + 10 * taken.filter(covers).length;
  };
  const shares = [0.48, 0.4, 0.32, 0.58, 0.66, 0.28, 0.72];
  const best = shares.reduce((a, b) => (crowding(b) < crowding(a) ? b : a));
  const [x, y] = between(own.from, own.to, best);
  taken.push({ x, y, half });
  return [x, y];
}

export default function network({ layers, weights = [], titles = [], focus, backward, width }) {
  const units = layers.map((layer) =>
    (Array.isArray(layer) ? layer : Array(layer).fill({})).map((each) =>
      typeof each === "string" ? { label: each } : each,
    ),
  );
  const tallest = Math.max(...units.map((layer) => layer.length));
  const annotated = units.flat().some((each) => noteOf(each) || each.value !== undefined);
  const radius = tallest > 6 && !annotated ? 13 : 20;
  // Wires that cross need room for their tags, and a column of units for the notes between them.
  const crowded = units.slice(1).some((layer) => layer.length > 1 && (weights.length || annotated));
  const pitch = crowded && (annotated || tallest < 4) ? 104 : annotated ? 76 : radius * 2 + 18;
  const top = titles.length ? 26 : 0;
  const [across, height] = [
    Math.min(width, 210 * units.length - 80),
    top + Math.max(tallest * pitch, 96),
  ];
  const margin = titles.length ? 38 : 30;
  const lastMargin = Math.max(margin, ...units.at(-1).map((each) => 3.7 * noteOf(each).length));
  const column = (l) => margin + (l * (across - margin - lastMargin)) / Math.max(units.length - 1, 1);
  const place = (l, i) => [column(l), (top + height) / 2 + (i - (units[l].length - 1) / 2) * pitch];
  const scale = largest(weights.flat(2));

  const gaps = units.slice(1).map((layer, l) =>
    layer
      .flatMap((_, j) =>
        units[l].map((_, i) => ({
          from: place(l, i),
          to: place(l + 1, j),
          weight: weights[l]?.[j][i],
        })),
      )
      .filter(({ weight }) => weight !== null),
  );
  const tags = gaps.map((wires, l) => {
    if (!weights[l] || wires.length > MOST_TAGS) return null;
    const taken = [];
    return wires.map((own) => tag(placeTag(own, wires, taken), own.weight));
  });
  const drawUnit = (each, [x, y]) => [
    unit([x, y], radius, { name: words(each.label), value: each.value, lit: each.lit }),
    label(x, y + radius + 13, noteOf(each), "note"),
  ];
  return sheet(
    across,
    height,
    titles.map((title, l) => label(column(l), 10, words(title), "note")),
    gaps.map((wires, l) => {
      const ends = ({ from, to }) => (backward && l === focus ? [to, from] : [from, to]);
      const drawn = wires.map((own) => wire(...ends(own), radius, own.weight, scale));
      return svg("g", { class: focus === undefined || l === focus ? null : "faded" }, drawn);
    }),
    tags,
    units.map((layer, l) => layer.map((each, i) => drawUnit(each, place(l, i)))),
  );
}
