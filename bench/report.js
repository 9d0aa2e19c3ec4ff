const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const figure = (value) => value.toFixed(value < 1 ? 2 : value < 100 ? 1 : 0);

/** Prints one workload. The first contender is ours, and the ratio is against the best of the rest. */
export function printRow(name, samples) {
  const rows = Object.entries(samples).map(([contender, runs]) => ({
    contender,
    times: runs.map(({ time }) => time),
    mainThread: median(runs.map(({ mainThread }) => mainThread)),
    notes: [...new Set(runs.map(({ notes }) => notes))].join('; '),
  }));
  const [ours, ...peers] = rows;
  const ratio = (of) => `${(Math.min(...peers.map(of)) / of(ours)).toFixed(2)}x`;
  const ratios = `: ${ratio((row) => median(row.times))}, main thread ${ratio((row) => row.mainThread)}`;
  console.log(`\n${name}${peers.length > 0 ? ratios : ''}`);
  for (const { contender, times, mainThread, notes } of rows) {
    const spread = `(${figure(Math.min(...times))}-${figure(Math.max(...times))})`;
    const columns = [contender.padEnd(22), figure(median(times)).padStart(6), spread.padEnd(14)];
    console.log(`  ${columns.join(' ')} ${figure(mainThread).padStart(6)}  ${notes ?? ''}`);
  }
}
