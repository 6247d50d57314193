import {
  type ArrayFileFormat,
  damagedFile,
  parseArrayFile,
  readSharedBytes,
  writeArrayFile,
} from '../../support/arrays/array-file.ts';
import { type Rows, rowCount, rowOf } from '../../support/arrays/rows.ts';
import { FULL_WEIGHT, LINK_SIZE, sourceOf, targetOf } from './links.ts';
import { isVersionOne, parseVersionOne } from './model-file-v1.ts';
import type { Sample, SampleSide } from './sample.ts';

/** All that an aligner is made from. Its tables are counted anew, so their layout is free to change. */
export interface Learned {
  sample: Sample;
  links: Rows;
  sourceLanguage?: string;
  targetLanguage?: string;
  /** It learned from the words of multiword tokens. Files without this mark know "del" as one word. */
  splitsTokens?: boolean;
}

interface Header {
  sourceLanguage?: string;
  targetLanguage?: string;
  splitsTokens?: boolean;
  sourceWords: string[];
  targetWords: string[];
}

type StoredRows = Record<`${'source' | 'target' | 'link'}${'Starts' | 'Values'}`, Int32Array>;

const FORMAT: ArrayFileFormat = {
  name: 'antecede-statistical-aligner',
  version: 2,
  noun: 'saved statistical aligner',
  remedy: 'copy it again, or make one with `antecede align --save-aligner FILE`; a file of links goes to { alignment }',
};

export function writeModelFile(file: string, { sample, links, ...languages }: Learned): Promise<void> {
  const { source, target } = sample;
  const header: Header = { ...languages, sourceWords: [...source.ids.keys()], targetWords: [...target.ids.keys()] };
  const arrays: StoredRows = {
    sourceStarts: source.sentences.starts,
    sourceValues: source.sentences.values,
    targetStarts: target.sentences.starts,
    targetValues: target.sentences.values,
    linkStarts: links.starts,
    linkValues: links.values,
  };
  return writeArrayFile(file, FORMAT, { header, arrays });
}

export async function readModelFile(file: string): Promise<Learned> {
  const bytes = await readSharedBytes(file);
  const parse = isVersionOne(bytes) ? parseVersionOne : parseArrayFile;
  const { header, arrays } = parse<Header, StoredRows>(bytes, file, FORMAT);
  const learned = soundModel(header, arrays);
  if (learned) return learned;
  throw damagedFile(file, FORMAT);
}

/** Undefined where the content makes no sense. */
function soundModel(header: Header, arrays: StoredRows): Learned | undefined {
  const rows = (name: 'source' | 'target' | 'link'): Rows => ({
    starts: arrays[`${name}Starts`],
    values: arrays[`${name}Values`],
  });
  const side = (name: 'source' | 'target'): SampleSide => ({
    ids: new Map(header[`${name}Words`].map((word, id) => [String(word), id])),
    sentences: rows(name),
  });
  try {
    const [sample, links] = [{ source: side('source'), target: side('target') }, rows('link')];
    const { sourceLanguage, targetLanguage, splitsTokens } = header;
    const sound =
      isSoundSide(sample.source, links) && isSoundSide(sample.target, links) && areSoundLinks(links, sample);
    return sound ? { sample, links, sourceLanguage, targetLanguage, splitsTokens } : undefined;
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
