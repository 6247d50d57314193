import { createHash } from 'node:crypto';
import { AntecedeError } from '../../support/errors.ts';
import { readBytes } from '../../support/input.ts';
import { writeOutput } from '../../support/output.ts';
import { joinRows, type Rows, rowCount, rowOf } from './arrays.ts';
import { FULL_WEIGHT, LINK_SIZE, sourceOf, targetOf } from './links.ts';
import type { Sample, SampleSide } from './sample.ts';

/** All that an aligner is made from. Its tables are counted anew, so their layout is free to change. */
export interface Learned {
  sample: Sample;
  links: Rows;
  sourceLanguage?: string;
  targetLanguage?: string;
}

interface Header {
  sourceLanguage?: string;
  targetLanguage?: string;
  sourceWords: string[];
  targetWords: string[];
}

const MAGIC = 'antecede statistical aligner ';
const VERSION = 1;
const DIGEST_BYTES = 32;
const LENGTH_BYTES = 4;
const MOST_BYTES = 2 ** 30;

/** A line with the version; sections, each after its length in bytes; then the SHA-256 of all that. */
export async function writeModelFile(file: string, { sample, links, ...languages }: Learned): Promise<void> {
  const header: Header = {
    ...languages,
    sourceWords: [...sample.source.ids.keys()],
    targetWords: [...sample.target.ids.keys()],
  };
  const arrays = [sample.source.sentences, sample.target.sentences, links].flatMap((rows) => [
    rows.starts,
    rows.values,
  ]);
  const sections = [Buffer.from(JSON.stringify(header)), ...arrays.map(bytesOf)];
  const chunks = [
    Buffer.from(`${MAGIC}${VERSION}\n`),
    ...sections.flatMap((section) => [bytesOf(Int32Array.of(section.length)), section]),
  ];
  const digest = chunks.reduce((hash, chunk) => hash.update(chunk), createHash('sha256')).digest();
  await writeOutput(file, [...chunks, digest]);
}

function bytesOf({ buffer, byteOffset, byteLength }: Int32Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

export async function readModelFile(file: string): Promise<Learned> {
  const bytes = await readChecked(file);
  const body = bytes.subarray(0, -DIGEST_BYTES);
  const intact = createHash('sha256').update(body).digest().equals(bytes.subarray(-DIGEST_BYTES));
  const learned = intact ? parse(body.subarray(body.indexOf('\n') + 1)) : undefined;
  if (learned) return learned;
  throw new AntecedeError('BAD_FORMAT', 'the saved aligner is truncated or damaged', {
    file,
    hint: 'copy it again, or make it anew with --save-aligner',
  });
}

async function readChecked(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readBytes(file)) {
    if (size === 0) checkFirstLine(file, chunk);
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  if (size === 0) checkFirstLine(file, Buffer.alloc(0));
  return Buffer.concat(chunks);
}

function checkFirstLine(file: string, start: Buffer): void {
  const line = start.toString('latin1', 0, 2 * MAGIC.length);
  if (!line.startsWith(MAGIC)) {
    throw new AntecedeError('BAD_FORMAT', 'this is not a saved statistical aligner', {
      file,
      hint: 'make one with `antecede align --save-aligner FILE`; a file of links goes to --alignment',
    });
  }
  const version = Number.parseInt(line.slice(MAGIC.length), 10);
  if (version > VERSION) {
    throw new AntecedeError('UNSUPPORTED', `the aligner has format version ${version}, newer than ${VERSION}`, {
      file,
      hint: 'upgrade Antecede, or train the aligner again with this release',
    });
  }
}

/** Undefined where the content makes no sense. */
function parse(body: Buffer): Learned | undefined {
  let at = 0;
  const section = (): Buffer => {
    const start = at + LENGTH_BYTES;
    at = start + body.readUInt32LE(at);
    return body.subarray(start, at);
  };
  const integers = (): Int32Array => new Int32Array(new Uint8Array(section()).buffer);
  const rows = (): Rows => joinRows([{ starts: integers(), values: integers() }]);
  const side = (words: string[]): SampleSide => ({
    ids: new Map(words.map((word, id) => [String(word), id])),
    sentences: rows(),
  });
  try {
    const { sourceWords, targetWords, sourceLanguage, targetLanguage }: Header = JSON.parse(section().toString());
    const sample = { source: side(sourceWords), target: side(targetWords) };
    const links = rows();
    const sound =
      isSoundSide(sample.source, links) && isSoundSide(sample.target, links) && areSoundLinks(links, sample);
    return sound ? { sample, links, sourceLanguage, targetLanguage } : undefined;
  } catch {
    return undefined;
  }
}

function areSoundRows({ starts, values }: Rows): boolean {
  return starts.at(-1) === values.length && starts.every((start, row) => row === 0 || start >= starts[row - 1]);
}

function isSoundSide({ ids, sentences }: SampleSide, links: Rows): boolean {
  return (
    areSoundRows(sentences) &&
    rowCount(sentences) === rowCount(links) &&
    [...ids.values()].every((id, index) => id === index) &&
    sentences.values.every((id) => id >= 0 && id < ids.size)
  );
}

function areSoundLinks(links: Rows, { source, target }: Sample): boolean {
  if (!areSoundRows(links)) return false;
  for (let pair = 0; pair < rowCount(links); pair++) {
    const [sourceWords, targetWords] = [rowOf(source.sentences, pair).length, rowOf(target.sentences, pair).length];
    const row = rowOf(links, pair);
    for (let at = 0; at < row.length; at += LINK_SIZE) {
      const inRange = sourceOf(row[at]) < sourceWords && targetOf(row[at]) < targetWords;
      if (!(inRange && row[at + 1] > 0 && row[at + 1] <= FULL_WEIGHT)) return false;
    }
  }
  return true;
}
