import { createHash } from 'node:crypto';
import { mkdir, readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { writeCorpus } from '../formats/corpora/corpus.ts';
import { isFolder } from '../formats/corpora/files/folder.ts';
import type { Documents } from '../formats/corpora/format.ts';
import { outputFormat } from '../formats/corpora/registry.ts';
import { shardHeader } from '../formats/syntax/shard-file.ts';
import { AntecedeError, fileError } from '../support/errors.ts';
import { readBytes } from '../support/input.ts';
import { writeOutput } from '../support/output.ts';
import { VERSION } from '../support/package.ts';
import type { Reporter } from '../support/reporter.ts';
import type { ShardMark } from '../support/shard.ts';
import { temporaryPath } from '../support/temporary.ts';
import type { AlignerOptions } from './aligners.ts';
import type { ParallelTextOptions } from './options.ts';
import type { ParallelText } from './text.ts';

/** Formats in which files can be joined end to end. */
const JOINABLE = ['conllu', 'conll2012', 'jsonlines', 'text', 'tokens'];
const RUN_ID_LENGTH = 16;

async function filesOf(path: string): Promise<string[]> {
  if (!(await isFolder(path))) return [path];
  const names = (await readdir(path)).filter((name) => !name.startsWith('.')).sort();
  return (await Promise.all(names.map((name) => filesOf(join(path, name))))).flat();
}

/** Names a run by the version, its settings and the content of its inputs, wherever they lie. */
export async function runId(inputs: readonly string[], settings: string): Promise<string> {
  const hash = createHash('sha256').update(`${VERSION}\0${settings}`);
  for (const input of inputs) {
    for (const file of await filesOf(input)) {
      hash.update('\0');
      for await (const chunk of readBytes(file)) hash.update(chunk);
    }
  }
  return hash.digest('hex').slice(0, RUN_ID_LENGTH);
}

/** Marks a shard with all that its beads and links depend on, so that those of different runs are told apart. */
export async function shardMark(
  { source, target, shard }: ParallelText,
  options: ParallelTextOptions & AlignerOptions & { alignment?: string },
): Promise<ShardMark | undefined> {
  if (!shard) return undefined;
  const { sourceDocs, targetDocs, sentenceAlignment, documentMap, alignment, aligner, alignerModel } = options;
  const savedAligner = aligner === 'neural' ? undefined : alignerModel;
  const bitext = alignment || savedAligner ? [] : [options.bitextSource ?? [], options.bitextTarget ?? []].flat();
  const inputs = [
    source.path,
    target.path,
    sourceDocs,
    targetDocs,
    sentenceAlignment,
    alignment,
    savedAligner,
    documentMap,
  ];
  const files = [...inputs, ...bitext].filter((file) => file !== undefined);
  const { tokenized, blankLines, sentences, skipDocuments, sourceText, targetText } = options;
  const reading = [tokenized, blankLines, sentences, skipDocuments, sourceText, targetText];
  return { ...shard, run: await runId(files, [source.language, target.language, ...reading, aligner].join('|')) };
}

/** The mark of a run that reads several pairs of texts, and perhaps one more file. */
export async function jointMark(
  texts: readonly { shard?: ShardMark }[],
  file?: string,
): Promise<ShardMark | undefined> {
  const [{ shard }] = texts;
  return shard && { ...shard, run: await runId(file ? [file] : [], texts.map((text) => text.shard?.run).join()) };
}

/** Has `write` write the output. A shard's gets a first line that `merge` checks and removes. */
export async function writeSharded(
  output: string,
  shard: ShardMark | undefined,
  settings: string,
  write: (path: string) => Promise<void>,
): Promise<void> {
  if (!shard) return write(output);
  const folder = temporaryPath(tmpdir());
  try {
    await mkdir(folder.path, { mode: 0o700 }).catch((error: unknown) => {
      throw fileError(error, tmpdir());
    });
    const body = join(folder.path, basename(output).replace(/\.gz$/i, ''));
    await write(body);
    const header = await shardHeader({ ...shard, run: await runId([], `${shard.run}|${settings}`) }, body);
    await writeOutput(output, prefixed(header, body));
  } finally {
    folder.remove();
  }
}

async function* prefixed(header: string, file: string): AsyncGenerator<string | Buffer> {
  yield header;
  yield* readBytes(file);
}

/** `writeCorpus`, for a shard or for the whole. */
export async function writeShardedCorpus(
  output: string,
  documents: Documents,
  { shard, settings, ...options }: { format?: string; reporter?: Reporter; shard?: ShardMark; settings: string },
): Promise<void> {
  if (!shard) return writeCorpus(output, documents, options);
  const { name } = outputFormat(output, options.format);
  if (!JOINABLE.includes(name)) {
    throw new AntecedeError('BAD_CALL', `shards in the ${name} format cannot be merged`, {
      hint: 'write the shards as CoNLL-U, or give each job files of its own',
    });
  }
  await writeSharded(output, shard, `${settings}|${name}`, (path) => writeCorpus(path, documents, options));
}
