// Finds a picture by its name, and the run that it draws.

export async function pictureNamed(name) {
  return (await import(`../pictures/${encodeURIComponent(name)}.js`)).default;
}

/** `run` is a result, or the name of one in `runs`; a figure with one run need not name it. */
export function runOf({ run, runs = {} }) {
  if (typeof run !== "string") return run ?? Object.values(runs)[0];
  if (!runs[run]) throw new Error(`The figure has no run called ${run}`);
  return runs[run];
}
