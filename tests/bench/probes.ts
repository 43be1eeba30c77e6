/** Ways to time a page that do not depend much on what else the machine is doing. */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const rounded = (value, digits = 1) => Number(value.toFixed(digits));

/** A function that gives the processor milliseconds that the page's main thread spends on a procedure and its aftermath. */
export async function stopwatch(harness, page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () => {
    await harness.network.quiet(120);
    await page.waitForFunction(() => !document.querySelector(".dw-odds[aria-busy=true]"), null, { polling: 50 });
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  return async (procedure) => {
    const before = await used();
    await procedure();
    return (await used()) - before;
  };
}

/** Milliseconds spent in the system's own script during a procedure. The host's loading of documents is not counted. */
export async function systemTime(page, procedure) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 200 });
  await session.send("Profiler.start");
  await procedure();
  const { nodes, samples, timeDeltas } = (await session.send("Profiler.stop")).profile;
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set();
  // The browser's own functions have no address, and count for whoever called them.
  const visit = ({ id, callFrame: { url }, children = [] }, byUs) => {
    if (url ? url.includes("/systems/doomed-world/") : byUs) ours.add(id);
    for (const child of children) visit(byId.get(child), ours.has(id));
  };
  visit(nodes[0], false);
  // A long gap between samples is time that the machine gave to something else.
  const longest = 3 * median(timeDeltas);
  return samples.reduce((total, id, i) => total + (ours.has(id) ? Math.min(timeDeltas[i], longest) : 0), 0) / 1000;
}

/** Takes each measure in turn, round after round, so that a passing load weighs on all alike. Gives each one's readings. */
export async function interleaved(rounds, measures) {
  const results = measures.map(() => []);
  for (let round = -1; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) {
      const value = await measure();
      if (round >= 0) results[index].push(value);
    }
  }
  return results;
}
