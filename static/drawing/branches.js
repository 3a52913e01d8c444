// A decision tree's flat list of nodes as nested branches, in words and with their places.

import { number } from "./numbers.js";
import { words } from "../i18n.js";

/** `names` gives other words for attributes, categories and classes. */
export const namer =
  (names = {}) =>
  (name) =>
    words(Object.hasOwn(names, name) ? names[name] : name);

/** Each node gains its `title`, its `depth`, its `children`, and the `answer` that leads to it. */
export function branchesOf({ attributes, target, nodes }, names) {
  const say = namer(names);
  const all = new Map(nodes.map((node) => [node.number, { ...node }]));
  const root = Object.assign(all.get(nodes[0].number), { depth: 0 });
  const [ordered, pending] = [[], [root]];
  while (pending.length) {
    const node = pending.pop();
    ordered.push(node);
    node.rows = node.counts.reduce((sum, count) => sum + count);
    node.label ??= node.rows ? node.counts.indexOf(Math.max(...node.counts)) : node.parent.label;
    node.children = (node.branches ?? []).map((each) => all.get(each));
    const asked = node.children.length ? attributes[node.attribute] : null;
    node.title = say(asked ? asked.name : target.categories[node.label]);
    node.children.forEach((child, i) => {
      const answer = asked.categories
        ? say(asked.categories[i])
        : `${"≤>"[i]} ${number(node.threshold, 4)}`;
      const test = `${node.title} ${asked.categories ? "= " : ""}${answer}`;
      Object.assign(child, { parent: node, depth: node.depth + 1, answer, test });
    });
    pending.push(...node.children.toReversed());
  }
  return ordered;
}

/** Sets each node's `x`, so that every subtree has a column of its own, and gives the whole width. */
export function place(ordered, widthOf) {
  for (const node of ordered.toReversed()) {
    node.below = node.children.reduce((sum, child) => sum + child.span, 0);
    node.span = Math.max(widthOf(node), node.below);
  }
  ordered[0].left = 0;
  for (const node of ordered) {
    let left = node.left + (node.span - node.below) / 2;
    for (const child of node.children) [child.left, left] = [left, left + child.span];
  }
  for (const node of ordered.toReversed()) {
    const { children, left, span } = node;
    const middle = children.length ? (children[0].x + children.at(-1).x) / 2 : left + span / 2;
    node.x = Math.min(Math.max(middle, left + widthOf(node) / 2), left + span - widthOf(node) / 2);
  }
  return ordered[0].span;
}
