// The rows of a run in the plane, as props for the `plane` picture.

export const isPlanar = (scene) => scene.extent?.length === 2;

/** Takes a point of the input space, where every input lies in [0, 1], to the data's own units. */
export const unscaled = ({ encoder }, point) =>
  point.map((value, i) => encoder.attributes[i].low + encoder.attributes[i].span * value);

/** `rows` is `{x, y}`, in which `y` holds indices into `classes`. */
export function scatter({ scene, model }, rows, classes = []) {
  const [x, y] = scene.extent;
  const points = rows.x.map(([a, b], i) => ({ x: a, y: b, class: classes[rows.y?.[i]] }));
  return {
    x,
    y,
    names: model.encoder.attributes.map(({ name }) => ({ x1: "x₁", x2: "x₂" })[name] ?? name),
    kinds: classes,
    points: points.filter((point) => point.class !== undefined),
    unlabelled: points.filter((point) => point.class === undefined),
  };
}
