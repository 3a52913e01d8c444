// Several pictures with a caption each, in as many columns as fit.

import { pictureNamed } from "../drawing/catalogue.js";
import { captioned, html } from "../drawing/elements.js";
import { gridSize } from "../drawing/grid.js";
import { words } from "../i18n.js";

const GAP = 20;

export default async function sideBySide({ pictures, least = 240, runs, width }) {
  const each = gridSize(width, pictures.length, least, width, GAP);
  const draw = async ({ name, props, caption }) => {
    const picture = await pictureNamed(name);
    const item = captioned(await picture({ ...props, runs, width: each }), words(caption));
    item.style.width = `${each}px`;
    return item;
  };
  return html("div", { class: "picture-row" }, await Promise.all(pictures.map(draw)));
}
