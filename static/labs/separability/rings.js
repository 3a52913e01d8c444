// Between a line's weights and the two rings by which it is dragged.

const CENTRE = 0.5;
const REACH = 1; // from the centre to each edge of the plane

const hundredths = (value) => Math.round(value * 100) / 100 + 0;

/** Two places on the line, with its weights pointing to the left of the way from first to second. */
export function ringsOf({ weights: [w1, w2], bias }) {
  const length = Math.hypot(w1, w2);
  const [nx, ny] = length ? [w1 / length, w2 / length] : [0, 1];
  const away = length ? (CENTRE * (w1 + w2) + bias) / length : 0;
  const within = (value) => CENTRE + Math.min(Math.max(value, -REACH), REACH);
  const edge = REACH / Math.max(Math.abs(nx), Math.abs(ny));
  const half = Math.max(0.85 * edge - Math.abs(away) * 0.7, 0.15);
  return [-half, half].map((along) => [along * ny - away * nx, -along * nx - away * ny].map(within));
}

/** The line through two rings, with weights about as long as those of the line that it replaces. */
export function lineThrough([[x1, y1], [x2, y2]], before) {
  const distance = Math.hypot(x2 - x1, y2 - y1);
  if (!distance) return before;
  const scale = Math.min(Math.max(Math.hypot(...before.weights), 1), 3) / distance;
  const weights = [(y1 - y2) * scale, (x2 - x1) * scale].map(hundredths);
  return { weights, bias: hundredths(-(weights[0] * (x1 + x2) + weights[1] * (y1 + y2)) / 2) };
}
