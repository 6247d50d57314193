import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BIN, data } from '../test/support/environment.ts';
import { describeCost, measure, medianCosts, scratch } from './measure.ts';

const RUNS = 3;
const [CALLS, CALL_WORDS] = [100, 15];

/** `ANTECEDE_EARLIER_BIN` names the dist/antecede.js of a build to compare with. */
function startUp(): void {
  const text = scratch('sentence.txt');
  writeFileSync(text, 'Greta Holm bought a mill, and she repaired its roof before the winter came.\n');
  const builds = [BIN, process.env.ANTECEDE_EARLIER_BIN].filter((bin) => bin !== undefined);
  const settings = ['ANTECEDE_CACHE_MIB=0', 'ORT_DISABLE_TELEMETRY=1'];
  const tasks = builds.map(
    (bin) => () => measure('env', [...settings, process.execPath, bin, 'resolve', text, '--threads', '1']),
  );
  // The first run on a machine prepares the model.
  tasks[0]();
  const [ours, earlier] = medianCosts(RUNS, tasks);
  console.log(`resolve, one sentence: ${describeCost(ours)}`);
  if (!earlier) return;
  console.log(
    `the earlier build: ${describeCost(earlier)}; ratio ${(ours.cpuSeconds / earlier.cpuSeconds).toFixed(2)}`,
  );
}

async function shortCalls(): Promise<void> {
  const words = readFileSync(data('pronouns/wmt24/source.en'), 'utf8').split(/\s+/);
  const lines = Array.from({ length: 2 * CALLS }, (_, at) =>
    words.slice(at * CALL_WORDS, (at + 1) * CALL_WORDS).join(' '),
  );
  const { load } = await import(pathToFileURL(join(dirname(BIN), 'index.js')).href);
  const cpuSeconds = async (texts: string[]): Promise<number> => {
    const antecede = await load({ threads: 1 });
    await antecede.resolve(lines.slice(-20).join(' '));
    const before = process.cpuUsage();
    for (const text of texts) await antecede.resolve(text);
    const { user, system } = process.cpuUsage(before);
    await antecede.close();
    return (user + system) / 1e6;
  };
  const timed = lines.slice(0, CALLS);
  const [apart, whole] = [await cpuSeconds(timed), await cpuSeconds([timed.join(' ')])];
  console.log(`resolving ${CALLS * CALL_WORDS} words: ${whole.toFixed(2)} s CPU in one call`);
  console.log(`in ${CALLS} calls: ${apart.toFixed(2)} s CPU; ratio ${(apart / whole).toFixed(2)}`);
}

startUp();
await shortCalls();
