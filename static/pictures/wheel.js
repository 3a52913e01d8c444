// Chances as the slices of a roulette wheel, clockwise from the top.

import { svg } from "../drawing/elements.js";
import { label, seriesColour, sheet } from "../drawing/marks.js";
import { percent } from "../drawing/numbers.js";
import { words } from "../i18n.js";

const MOST_COLOURED = 6;
const LEAST_NAMED = 0.035; // of the wheel

export default function wheel({ chances, labels = [], marked, width }) {
  const few = chances.length <= MOST_COLOURED;
  const side = Math.min(width, 240);
  const [centre, radius] = [side / 2, side / 2 - (few ? 48 : 26)];
  const height = 2 * radius + 52;
  const at = (share, reach) => [
    centre + reach * Math.sin(2 * Math.PI * share),
    height / 2 - reach * Math.cos(2 * Math.PI * share),
  ];
  let end = 0;
  const slice = (chance, index) => {
    const start = end;
    end += chance;
    const middle = (start + end) / 2;
    // Two arcs, since one cannot close a whole circle.
    const arc = (share) => `A${radius} ${radius} 0 0 1 ${at(share, radius)}`;
    const name = words(labels[index] ?? index + 1);
    return [
      svg("path", {
        class: "point",
        d: `M${at(0, 0)}L${at(start, radius)}${arc(middle)}${arc(end)}z`,
        fill: few ? seriesColour(index) : `var(--series-${index === marked ? 2 : 5})`,
        "fill-opacity": index === marked ? 1 : 0.45,
      }),
      few && chance >= LEAST_NAMED
        ? [
            label(...at(middle, radius * 0.72), name, "reading"),
            label(at(middle, radius + 26)[0], at(middle, radius + 15)[1], percent(chance), "note"),
          ]
        : (chance >= LEAST_NAMED || index === marked) &&
          label(...at(middle, radius + 13), name, index === marked ? "reading" : "note"),
    ];
  };
  return sheet(side, height, chances.map(slice));
}
