import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import type { Document } from '../../document/model.ts';

/**
 * Gives the targets, and hands the sources to `write` as they come. That ends before the targets do, so the output is
 * not put in its place if the source cannot be written.
 */
export async function* targetsWritingSources(
  pairs: AsyncIterable<{ source: Document; target: Document }>,
  write: (sources: AsyncIterable<Document>) => Promise<void>,
): AsyncGenerator<Document> {
  const sources = new PassThrough({ objectMode: true, highWaterMark: 1 }).on('error', () => {});
  const writing = write(sources);
  const ended = writing.catch(() => {});
  try {
    for await (const { source, target } of pairs) {
      if (!sources.write(source)) await Promise.race([once(sources, 'drain').catch(() => writing), writing]);
      yield target;
    }
    sources.end();
    await writing;
  } finally {
    sources.destroy();
    await ended;
  }
}
