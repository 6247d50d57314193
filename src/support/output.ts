import { createWriteStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { fileError } from './errors.ts';
import { isPacked } from './input.ts';
import { putInPlace } from './replacing.ts';
import { temporaryPath } from './temporary.ts';

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Writes a file whole or not at all, gzipped if its name ends in `.gz`; `-` is standard output. */
export async function writeOutput(file: string, content: string | Chunks): Promise<void> {
  const chunks = typeof content === 'string' ? [content] : content;
  try {
    if (file === '-') return await writeStandardOutput(chunks);
    const existing = await stat(file).catch(() => undefined);
    const pour = (path: string): Promise<void> => {
      const sink = createWriteStream(path, { mode: existing?.mode, highWaterMark: 1 << 20 });
      return isPacked(file) ? pipeline(chunks, createGzip(), sink) : pipeline(chunks, sink);
    };
    // A device or a pipe must be written to, not replaced.
    if (existing && !existing.isFile()) return await pour(file);
    const destination = existing ? await realpath(file) : file;
    const draft = temporaryPath(dirname(destination));
    try {
      await pour(draft.path);
      await putInPlace(draft.path, destination);
    } finally {
      draft.remove();
    }
  } catch (error) {
    throw fileError(error, file === '-' ? 'standard output' : file);
  }
}

let outlivesReader = false;
let isPipeClosed = false;

/** From now on, what the reader of a pipe no longer takes is dropped, so that the run's files are still finished. */
export function outliveClosedPipe(): void {
  outlivesReader = true;
}

async function writeStandardOutput(chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) {
    if (isPipeClosed) continue;
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      process.stdout.write(chunk, done),
    );
    isPipeClosed = outlivesReader && error?.code === 'EPIPE';
    if (error && !isPipeClosed) throw error;
  }
}
