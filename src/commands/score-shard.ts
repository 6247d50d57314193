import { z } from 'zod';
import { TALLY_NAMES } from '../score/counts.ts';
import { AntecedeError } from '../support/errors.ts';
import { readSmallText } from '../support/input.ts';
import { recordOf } from '../support/records.ts';
import { shardChecksum } from '../support/shard.ts';
import { mergeScores, type ScoreShard } from './score.ts';

const amount = z.number().nonnegative();
const tally = z.object({ recalled: amount, key: amount, precise: amount, response: amount });

const SHARD_RESULT = z.looseObject({
  signature: z.string(),
  shard: z.looseObject({
    index: z.int().positive(),
    count: z.int().positive(),
    run: z.string(),
    checksum: z.string().optional(),
    samples: z.int().nonnegative(),
    counts: z.array(z.array(z.object(recordOf(TALLY_NAMES, () => tally)))).min(1),
  }),
});

/** What `mergeScores` takes, from the output of `score --shard`. */
export async function readScoreShard(file: string): Promise<{ signature: string; shard: ScoreShard }> {
  const result = SHARD_RESULT.safeParse(parsedJson(await readSmallText(file))).data;
  if (!result) {
    const hint = 'give the whole, unchanged outputs of `score --shard K/N`';
    throw new AntecedeError('BAD_FORMAT', 'the file is not the JSON of a shard of scores', { file, hint });
  }
  const { index, count, checksum } = result.shard;
  // Shards of the first release have no checksum, but they state the scores that their counts give.
  const isIntact =
    checksum === undefined
      ? agrees(result, mergeScores([result]))
      : checksum === shardChecksum(result.signature, result.shard);
  if (isIntact) return result;
  throw new AntecedeError('BAD_FORMAT', `shard ${index}/${count} was changed after it was written`, {
    file,
    hint: `make it again with { shard: '${index}/${count}' }`,
  });
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether every number that both have is the same. */
function agrees(stated: unknown, derived: unknown): boolean {
  if (typeof derived === 'number') return stated === undefined || stated === derived;
  if (!(stated instanceof Object && derived instanceof Object)) return true;
  return Object.entries(derived).every(([key, value]) => agrees((stated as Record<string, unknown>)[key], value));
}
