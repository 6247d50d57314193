import { readFileSync } from 'node:fs';
import type { SentencePair } from '../../src/align/aligner.ts';
import { type PharaohLink, PharaohReader } from '../../src/formats/links/pharaoh.ts';
import { data } from '../../test/support/environment.ts';

export const XL_WA = ['es', 'et', 'nl', 'ru', 'sl'];

export interface GoldSet {
  name: string;
  sourceLang: string;
  targetLang: string;
  pairs: SentencePair[];
  gold: PharaohLink[][];
}

export const xlWaFile = (language: string, name: string): string => data(`alignment/en-${language}/${name}`);

/** The arguments of `antecede align` that score it on one set. */
export const xlWaCall = (language: string): string[] => [
  'align',
  ...['source.txt', 'target.txt'].map((name) => xlWaFile(language, name)),
  ...['--gold', xlWaFile(language, 'gold.align'), '--source-lang', 'en', '--target-lang', language],
  ...['--tokenized', '--json', '--quiet', '--threads', '1'],
];

const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trimEnd().split('\n');
const wordsOf = (line: string): string[] => line.trim().split(/\s+/);

export async function readLinks(file: string, pairs: SentencePair[], base: 0 | 1 = 0): Promise<PharaohLink[][]> {
  const reader = new PharaohReader(file, { base });
  const links = [];
  for (const { source, target } of pairs)
    links.push(await reader.next({ source: source.length, target: target.length }));
  await reader.finish();
  return links;
}

export async function xlWaSet(language: string): Promise<GoldSet> {
  const [sources, targets] = ['source.txt', 'target.txt'].map((name) => linesOf(xlWaFile(language, name)));
  const pairs = sources.map((line, at) => ({ source: wordsOf(line), target: wordsOf(targets[at]) }));
  const gold = await readLinks(xlWaFile(language, 'gold.align'), pairs);
  return { name: `en-${language}`, sourceLang: 'en', targetLang: language, pairs, gold };
}

export async function wptSet(sourceLang: string, targetLang: string): Promise<GoldSet> {
  const stem = data(`alignment/wpt/${sourceLang}${targetLang}`);
  const pairs = linesOf(`${stem}.src-tgt`).map((line) => {
    const [source, target] = line.split('|||').map(wordsOf);
    return { source, target };
  });
  const gold = await readLinks(`${stem}.gold`, pairs, 1);
  return { name: `WPT ${sourceLang}-${targetLang}`, sourceLang, targetLang, pairs, gold };
}
