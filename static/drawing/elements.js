// Builders for HTML and SVG. A string child is always text, never markup.

const present = (value) => value !== undefined && value !== null && value !== false;

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(present));
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A header row, then rows whose first cell names them. */
export function table(head, rows, attributes = {}) {
  const row = ([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      cells.map((cell) => html("td", {}, cell)),
    );
  return html(
    "table",
    { class: "picture-table", ...attributes },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        head.map((name) => html("th", { scope: "col" }, name)),
      ),
    ),
    html("tbody", {}, rows.map(row)),
  );
}

export function captioned(picture, caption) {
  const words = caption && html("div", { class: "picture-caption" }, caption);
  return html("div", { class: "picture-item" }, picture, words);
}
