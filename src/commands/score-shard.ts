import { z } from 'zod';
import { TALLY_NAMES } from '../score/counts.ts';
import { recordOf } from '../support/records.ts';
import type { ScoreShard } from './score.ts';

const amount = z.number().nonnegative();
const tally = z.object({ recalled: amount, key: amount, precise: amount, response: amount });

const SHARD_RESULT = z.object({
  signature: z.string(),
  shard: z.object({
    index: z.int().positive(),
    count: z.int().positive(),
    run: z.string(),
    samples: z.int().nonnegative(),
    counts: z.array(z.array(z.object(recordOf(TALLY_NAMES, () => tally)))).min(1),
  }),
});

/** What `mergeScores` takes, from the parsed output of `score --shard`; undefined for anything else. */
export function scoreShardIn(json: unknown): { signature: string; shard: ScoreShard } | undefined {
  return SHARD_RESULT.safeParse(json).data;
}
