import type { Contents } from '../read/surveyed-text.ts';

/** A region or script after a language's code, as in `de-AT` or `zh_Hans`. */
const VARIETY = '(?:[-_](?:[A-Z]{2}|Han[st])(?![A-Za-z]))?';
const SEPARATORS = /[^\p{L}\p{N}]+/gu;

/** For each of a text's documents, its id with a language code taken out, in each way that this can be done. */
export async function idsWithoutLanguage({ outlines, language }: Contents): Promise<string[][]> {
  const ids = outlines.map(({ id }) => id);
  const patterns = (await languageCodes(ids, language)).map(codePattern);
  return ids.map((id) => {
    const shortened = patterns.flatMap((pattern) => [
      id.replace(pattern, ''),
      ...[...id.matchAll(pattern)].map(({ 0: code, index }) => id.slice(0, index) + id.slice(index + code.length)),
    ]);
    const tidied = [...shortened, id].map((rest) => rest.replace(SEPARATORS, ' ').trim());
    return [...new Set(tidied)].filter((rest) => rest !== '');
  });
}

/** A code stands at the start or the end of a run of letters: `text1en`, `en_04`, `newsEN`. */
function codePattern(code: string): RegExp {
  const spelled = `(?:${code}|${code.toUpperCase()}|${code[0].toUpperCase()}${code.slice(1)})`;
  return new RegExp(`(?<![A-Za-z])${spelled}${VARIETY}|${spelled}${VARIETY}(?![A-Za-z])`, 'g');
}

/** The codes of the text's language, and any language's that is a word of every id: detection may have failed. */
async function languageCodes(ids: readonly string[], language: string | undefined): Promise<string[]> {
  const { iso6393To1 } = await import('iso-639-3/iso6393-to-1.js');
  const wordsOf = (id: string): string[] => id.toLowerCase().match(/[a-z]+/g) ?? [];
  const inAll = wordsOf(ids[0] ?? '').filter((word) => ids.every((id) => wordsOf(id).includes(word)));
  return Object.entries(iso6393To1).flatMap((codes) =>
    codes.filter((code) => codes[1] === language || inAll.includes(code)),
  );
}
