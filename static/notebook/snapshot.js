// A picture as a file that needs neither the page nor its style sheets.
// Pictures mix SVG, canvases and HTML. All become plain SVG, which editors read and browsers do too.

import { html, svg as element } from "../drawing/elements.js";

const MARGIN = 12;
const PNG_SCALE = 2;
const COLOURS = ["fill", "stroke", "stop-color"];
const TYPE = ["font-family", "font-size", "font-style", "font-weight", "letter-spacing"];
const STYLES = [
  ...COLOURS,
  ...TYPE,
  ...["opacity", "fill-opacity", "fill-rule", "stop-opacity", "stroke-opacity", "stroke-width"],
  ...["stroke-dasharray", "stroke-linecap", "stroke-linejoin", "paint-order", "vector-effect"],
  ...["text-anchor", "dominant-baseline", "visibility", "image-rendering", "shape-rendering"],
];

const probe = html("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true });

/** A mixed colour is computed as `color(…)` or `oklab(…)`, which few programs read. */
function plain(paint) {
  if (!/^(color|oklab|oklch|lab|lch)\(/.test(paint)) return paint;
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = paint;
  probe.fillRect(0, 0, 1, 1);
  const [r, g, b, a] = probe.getImageData(0, 0, 1, 1).data;
  return a === 255 ? `rgb(${r}, ${g}, ${b})` : `rgba(${r}, ${g}, ${b}, ${a / 255})`;
}

const isClear = (colour) => colour === "rgba(0, 0, 0, 0)";
const place = ({ x, y, width, height }) => ({ x, y, width, height });
const stylesOf = (style, names) =>
  Object.fromEntries(names.map((name) => [name, plain(style.getPropertyValue(name))]));

/** A copy in which the computed styles are attributes, where they differ from the parent's. */
function copied(node, inherited = {}) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.cloneNode();
  const style = getComputedStyle(node);
  if (style.display === "none" || node.localName === "style") return null;
  if (node.localName === "foreignObject") return null;
  const [copy, own] = [node.cloneNode(), stylesOf(style, STYLES)];
  for (const name of ["class", "style", ...STYLES]) copy.removeAttribute(name);
  for (const [name, value] of Object.entries(own)) {
    if (value !== inherited[name]) copy.setAttribute(name, value);
  }
  const passedOn = { ...own, opacity: "1", "vector-effect": "none", "stop-color": null };
  if (node.localName !== "stop") copy.removeAttribute("stop-color");
  copy.append(...[...node.childNodes].map((child) => copied(child, passedOn)).filter(Boolean));
  return copy;
}

function drawing(node) {
  const copy = copied(node);
  const attributes = { ...place(node.getBoundingClientRect()), overflow: "visible" };
  for (const [name, value] of Object.entries(attributes)) copy.setAttribute(name, value);
  return copy;
}

/** A word at a time, since the page has already broken the lines. */
function words(node) {
  const style = getComputedStyle(node.parentElement);
  const range = new Range();
  const texts = [...node.data.matchAll(/\S+/g)].map(({ 0: word, index }) => {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    return width ? element("text", { x, y: y + 0.79 * height }, word) : null;
  });
  const attributes = { fill: plain(style.color), ...stylesOf(style, TYPE) };
  return texts.some(Boolean) ? element("g", attributes, texts) : null;
}

let gradients = 0;

/** An HTML element's background, its colour scale and its rule. */
function decoration(style, box) {
  const marks = [];
  if (!isClear(style.backgroundColor)) {
    const rx = Math.min(parseFloat(style.borderRadius) || 0, box.height / 2);
    marks.push(element("rect", { ...place(box), rx, fill: plain(style.backgroundColor) }));
  }
  if (style.backgroundImage.startsWith("linear-gradient(to right")) {
    const id = `scale-${++gradients}`;
    const colours = style.backgroundImage.match(/(rgba?|color|oklab)\([^)]*\)/g);
    const stop = (colour, i) =>
      element("stop", { offset: i / (colours.length - 1), "stop-color": plain(colour) });
    const height = Number(style.backgroundSize.match(/ ([\d.]+)px/)?.[1] ?? box.height);
    marks.push(element("linearGradient", { id }, colours.map(stop)));
    marks.push(element("rect", { ...place(box), height, fill: `url(#${id})` }));
  }
  if (parseFloat(style.borderBottomWidth)) {
    const d = `M${box.x} ${box.bottom}h${box.width}`;
    marks.push(element("path", { d, stroke: plain(style.borderBottomColor) }));
  }
  return marks;
}

function marksOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return words(node);
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches(".unseen, .picture-data")) return null;
  const [style, box] = [getComputedStyle(node), node.getBoundingClientRect()];
  if (style.display === "none") return null;
  if (node.localName === "svg") return drawing(node);
  if (node.localName === "canvas") {
    const image = { href: node.toDataURL(), preserveAspectRatio: "none" };
    return element("image", { ...place(box), ...image, ...stylesOf(style, ["image-rendering"]) });
  }
  return [decoration(style, box), [...node.childNodes].map(marksOf)];
}

function paperUnder(node) {
  const colour = getComputedStyle(node).backgroundColor;
  return isClear(colour) && node.parentElement ? paperUnder(node.parentElement) : plain(colour);
}

function snapshot(host) {
  const content = element("g", {}, [...host.childNodes].map(marksOf));
  const sheet = element("svg", { style: "position: fixed; visibility: hidden" }, content);
  document.body.append(sheet);
  const drawn = content.getBBox();
  sheet.remove();
  const [x, y] = [drawn.x - MARGIN, drawn.y - MARGIN];
  const [width, height] = [drawn.width, drawn.height].map((side) => Math.ceil(side) + 2 * MARGIN);
  const picture = element(
    "svg",
    { width, height, viewBox: `${x} ${y} ${width} ${height}` },
    element("title", {}, host.getAttribute("aria-label")),
    element("rect", { x, y, width, height, fill: paperUnder(host) }),
    content,
  );
  return { text: new XMLSerializer().serializeToString(picture), width, height };
}

export function svg(host) {
  return new Blob([snapshot(host).text], { type: "image/svg+xml" });
}

export async function png(host) {
  const { text, width, height } = snapshot(host);
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = html("canvas", { width: PNG_SCALE * width, height: PNG_SCALE * height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
