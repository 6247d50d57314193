import { PassThrough } from 'node:stream';
import { writeOutput } from './output.ts';

export interface Sink<V> {
  file: string;
  textOf(value: V): string;
}

/** Writes several files in one pass over `values`. A failure on the way leaves none of them. */
export async function writeOutputs<V>(values: AsyncIterable<V>, sinks: readonly Sink<V>[]): Promise<void> {
  const streams = sinks.map(() => new PassThrough());
  const writes = sinks.map(({ file }, at) => writeOutput(file, streams[at]));
  const feed = async (): Promise<void> => {
    for await (const value of values) {
      for (const [at, sink] of sinks.entries()) {
        if (streams[at].destroyed) return;
        await new Promise((written) => streams[at].write(sink.textOf(value), written));
      }
    }
    for (const stream of streams) stream.end();
  };
  try {
    await Promise.all([feed(), ...writes]);
  } finally {
    for (const stream of streams) stream.destroy();
    await Promise.allSettled(writes);
  }
}
