// A population on its fitness landscape: a curve for one variable, a shaded map for two.

import { MARGIN, axes } from "../drawing/axes.js";
import { runOf } from "../drawing/catalogue.js";
import { html, svg } from "../drawing/elements.js";
import { unpacked } from "../drawing/grid.js";
import { legend, sheet } from "../drawing/marks.js";
import { t } from "../i18n.js";

const MOST_CODES = 64; // that are drawn one by one
const BANDS = 10; // of height, on a map
const SUMMIT = "M-5-5L5 5M-5 5L5-5";
const maps = new WeakMap();

/** The heights in steps, like contours, as an image in the theme's accent. */
function mapOf(field) {
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--accent");
  if (maps.get(field)?.colour !== colour) {
    const heights = unpacked(field);
    const side = Math.sqrt(heights.length);
    const canvas = html("canvas", { width: side, height: side });
    const pen = canvas.getContext("2d");
    pen.fillStyle = colour;
    heights.forEach((height, i) => {
      pen.globalAlpha = (0.75 * Math.round((BANDS * height) / field.scale)) / BANDS;
      pen.fillRect(i % side, side - 1 - Math.floor(i / side), 1, 1);
    });
    maps.set(field, { colour, href: canvas.toDataURL() });
  }
  return maps.get(field).href;
}

function profile(scene, props) {
  const [width, [[low, high]]] = [Math.min(props.width, 720), scene.extent];
  const height = props.height ?? Math.max(Math.round(width * 0.38), 200);
  const y = [0, scene.summit_fitness * 1.15];
  const { at, marks } = axes({ width, height, x: [low, high], y, names: ["x", t("Fitness")] });
  const last = scene.curve.length - 1;
  const line = scene.curve.map((fitness, i) => at(low + ((high - low) * i) / last, fitness));
  const codes = scene.resolution && Math.round((high - low) / scene.resolution) + 1;
  const notch = (_, code) => `M${at(low + code * scene.resolution, 0)}v-7`;
  const notches = codes && codes <= MOST_CODES && Array.from({ length: codes }, notch).join("");
  return {
    size: [width, height],
    ground: [
      marks,
      svg("path", { d: `M${at(low, 0)}L${line.join("L")}L${at(high, 0)}`, ...tint }),
      svg("path", { class: "curve", d: `M${line.join("L")}` }),
      notches ? svg("path", { class: "ring", d: notches }) : null,
    ],
    place: ([x], fitness) => at(x, fitness),
    key: notches && { mark: svg("path", { class: "ring", d: "M0-4v8" }), text: t("Has a code") },
  };
}

const tint = { fill: "var(--accent)", opacity: 0.1 };

function relief(scene, props) {
  const width = Math.min(props.width, props.height ? props.height + 100 : 400);
  const side = width - MARGIN.left - MARGIN.right;
  const height = side + MARGIN.top + MARGIN.bottom;
  const [x, y] = scene.extent;
  const { at, marks } = axes({ width, height, x, y, names: ["x₁", "x₂"] });
  const box = { x: MARGIN.left, y: MARGIN.top, width: side, height: side };
  const swatch = { x: -7, y: -7, width: 14, height: 14, ...tint, opacity: 0.75 };
  return {
    size: [width, height],
    ground: [marks, svg("image", { ...box, href: mapOf(scene.field) })],
    place: (point) => at(...point),
    key: { mark: svg("rect", swatch), text: t("High fitness") },
  };
}

/** Individuals on the same spot make one dot, whose area counts them. */
function crowds(places) {
  const spots = new Map();
  for (const place of places) {
    const spot = String(place.map((value) => Math.round(value / 3)));
    spots.set(spot, { place, count: (spots.get(spot)?.count ?? 0) + 1 });
  }
  return [...spots.values()].sort((a, b) => b.count - a.count);
}

export default function landscape(props) {
  const { scene, frames } = runOf(props);
  const frame = frames.at(props.frame ?? -1);
  const { size, ground, place, key } = (scene.curve ? profile : relief)(scene, props);
  const places = frame.points.map((point, i) => place(point, frame.fitness[i]));
  const unit = Math.min(4.5, 20 / Math.sqrt(places.length));
  const dot = ({ place: [cx, cy], count }) =>
    svg("circle", { class: "individual", cx, cy, r: Math.max(unit * Math.sqrt(count), 3) });
  const cross = (where) =>
    svg("path", { class: "ring", d: SUMMIT, transform: `translate(${where})` });
  const [cx, cy] = places[props.marked] ?? [];
  return html(
    "div",
    {},
    sheet(
      ...size,
      ground,
      crowds(places).map(dot),
      cross(place(scene.summit, scene.summit_fitness)),
      cx !== undefined && svg("circle", { class: "ring", cx, cy, r: 9 }),
    ),
    props.legend !== false &&
      legend(
        [
          {
            mark: svg("circle", { class: "individual", r: 5 }),
            text: t("Individuals (larger where they coincide)"),
          },
          { mark: cross([0, 0]), text: t("Summit") },
          key,
        ].filter(Boolean),
      ),
  );
}
