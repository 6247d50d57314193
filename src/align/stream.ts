import type { Aligner, SentencePair, WordAlignment } from './aligner.ts';

const BATCH_WORDS = 25_000;
const BATCH_PAIRS = 2000;
/** Batches that are aligned while the next is read. */
const READ_AHEAD = 3;

interface AlignedBatch {
  pairs: SentencePair[];
  alignments: WordAlignment[];
}

async function* batchesOf(pairs: AsyncIterable<SentencePair>): AsyncGenerator<SentencePair[]> {
  let batch: SentencePair[] = [];
  let words = 0;
  for await (const pair of pairs) {
    batch.push(pair);
    words += pair.source.length + pair.target.length;
    if (words < BATCH_WORDS && batch.length < BATCH_PAIRS) continue;
    yield batch;
    [batch, words] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Aligns any number of pairs in order, holding a few batches at a time. */
export async function* alignStream(aligner: Aligner, text: AsyncIterable<SentencePair>): AsyncGenerator<AlignedBatch> {
  const pending: Promise<AlignedBatch>[] = [];
  for await (const pairs of batchesOf(text)) {
    const aligned = aligner.align(pairs).then((alignments) => ({ pairs, alignments }));
    // A failure is thrown when its batch's turn comes.
    aligned.catch(() => {});
    pending.push(aligned);
    if (pending.length > READ_AHEAD) yield* pending.splice(0, 1);
  }
  yield* pending;
}
