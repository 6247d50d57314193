import { readFileSync, writeFileSync } from 'node:fs';
import { convert } from '../../src/commands/convert.ts';
import type { PronounOptions } from '../../src/commands/pronouns/setup.ts';
import { data } from '../../test/support/environment.ts';
import { scratch } from '../measure.ts';
import { withSwappedPronouns } from './swaps.ts';

/** A good translation, and the same with a wrong pronoun in some lines. */
export interface ContrastSet {
  name: string;
  source: string;
  right: string;
  wrong: string;
  options: PronounOptions;
}

/** Weights are fitted on every other document, and figures are taken on the rest. */
export function isHeldOut(documentIndex: number): boolean {
  return documentIndex % 2 === 1;
}

export function linesOf(file: string): string[] {
  return readFileSync(file, 'utf8').replace(/\n$/, '').split('\n');
}

export function written(name: string, lines: readonly string[]): string {
  writeFileSync(scratch(name), `${lines.join('\n')}\n`);
  return scratch(name);
}

export function contrast(targetLang: 'de' | 'fr'): ContrastSet {
  const name = `contrast-en-${targetLang}`;
  const [source, sourceDocs, right, wrong] = [
    'source.en',
    'source.docs',
    `right.${targetLang}`,
    `wrong.${targetLang}`,
  ].map((file) => data(`pronouns/${name}/${file}`));
  return { name, source, right, wrong, options: { sourceDocs, targetLang } };
}

export function contrapro(): ContrastSet {
  const [source, right, wrong] = ['source.conllu', 'right.de', 'wrong.de'].map((file) =>
    data(`pronouns/contrapro-en-de/${file}`),
  );
  return { name: 'contrapro-en-de, gold links', source, right, wrong, options: { targetLang: 'de' } };
}

function swapped(
  name: string,
  source: string,
  right: string,
  english: readonly string[],
  options: PronounOptions,
): ContrastSet {
  const wrong = written(`${name}.swapped`, withSwappedPronouns(english, linesOf(right), `${options.targetLang}`));
  return { name, source, right, wrong, options };
}

export function wmt24(targetLang: string): ContrastSet {
  const [source, sourceDocs, right] = ['source.en', 'source.docs', `reference.${targetLang}`].map((file) =>
    data(`pronouns/wmt24/${file}`),
  );
  return swapped(`wmt24-${targetLang}`, source, right, linesOf(source), { sourceDocs, targetLang });
}

/** The first lines of a system's output, which stands for both translations. */
export function wmt24Start(targetLang: string, system: string, lines: number): ContrastSet {
  const [source, sourceDocs, right] = ['source.en', 'source.docs', `${system}.${targetLang}`].map((file) =>
    written(`start-${file}`, linesOf(data(`pronouns/wmt24/${file}`)).slice(0, lines)),
  );
  return { name: `${system}.${targetLang}`, source, right, wrong: right, options: { sourceDocs, targetLang } };
}

async function asLines(file: string, name: string): Promise<string> {
  await convert(file, { output: scratch(name), to: 'tokens' });
  return scratch(name);
}

/** ParCorFull's news, with its gold coreference or as bare words. */
export async function news(targetLang: 'cs' | 'de' | 'pt', coreference: 'given' | 'automatic'): Promise<ContrastSet> {
  const name = `news-en-${targetLang}`;
  const gold = data(targetLang === 'cs' ? 'en-cs/coref-news.en.conllu' : `projection/${name}/source.conllu`);
  const right =
    targetLang === 'cs' ? data('en-cs/coref-news.cs') : await asLines(data(`projection/${name}/target.conllu`), name);
  const english = await asLines(gold, `${name}.en`);
  return swapped(name, coreference === 'given' ? gold : english, right, linesOf(english), { targetLang });
}
