// The tree at each moment of a run, rebuilt from its splits and its pruning reviews.

/** Gives a node the question and the branches that it had at a split or a review. */
function apply(nodes, { node, counts, attribute, threshold, branches }) {
  const numbers = branches.map(({ number }) => number);
  nodes.set(node, { number: node, counts, attribute, threshold, branches: numbers });
  for (const branch of branches)
    nodes.set(branch.number, { ...nodes.get(branch.number), ...branch });
}

function under(nodes, top) {
  const found = [...(nodes.get(top)?.branches ?? [])];
  for (const number of found) found.push(...(nodes.get(number).branches ?? []));
  return found;
}

/** A stage that cuts shows the tree before the cut, with what will go `faded`. */
export function stagesOf({ frames, scene, model }) {
  const nodes = new Map([[0, { number: 0, counts: model.nodes[0].counts }]]);
  const now = () => ({ ...model, nodes: [...nodes.values()] });
  const stages = [{ kind: "start", model: now() }];
  for (const split of frames) {
    apply(nodes, split);
    stages.push({ kind: "split", split, marked: split.node, model: now() });
  }
  if (scene.dropped.length) {
    const faded = scene.dropped.flatMap((number) => under(nodes, number));
    stages.push({ kind: "dropped", faded, model: now() });
    for (const number of scene.dropped) nodes.set(number, { ...nodes.get(number), branches: [] });
  }
  for (const review of scene.pruning) {
    // A result spells out only the top of a very large tree.
    if (review.node && !under(nodes, 0).includes(review.node)) continue;
    const [before, was] = [now(), under(nodes, review.node)];
    apply(nodes, review);
    const kept = new Set(under(nodes, review.node));
    const faded = was.filter((number) => !kept.has(number));
    stages.push({ kind: "review", review, marked: review.node, faded, model: before });
  }
  return [...stages, { kind: "end", model }];
}
