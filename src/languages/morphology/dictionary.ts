import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** The `words.json` of a dictionary package, by headword as the package spells it. */
export async function loadDictionary<Entry>(name: string): Promise<(headword: string) => Entry | undefined> {
  const path = createRequire(import.meta.url).resolve(`${name}/dist/words.json`);
  const words: Record<string, Entry> = JSON.parse(await readFile(path, 'utf8'));
  return (headword) => (Object.hasOwn(words, headword) ? words[headword] : undefined);
}
