import { readFileSync } from 'node:fs';
import { convert } from '../../src/commands/convert.ts';
import { mentionText } from '../../src/document/coreference.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { recorder, scratch } from '../support/run.ts';

export const read = (path, options = {}) => collect(readCorpus(path, { language: 'en', ...options }));

/** The text of each mention of the first document, by entity. */
export const chains = ([{ entities }]) => entities.map(({ mentions }) => mentions.map(mentionText));

export const sentencesOf = ([{ sentences }]) => sentences.map(({ words }) => words.map(({ form }) => form).join(' '));

export async function warningsOn(path, options = {}) {
  const reporter = recorder();
  await read(path, { ...options, reporter });
  return reporter.warnings;
}

/** Converts into a new file or folder of this name, and gives its path. */
export async function converted(input, name, options = {}) {
  const output = scratch(name);
  await convert(input, { output, sourceLang: 'en', ...options });
  return output;
}

export const convertedText = async (input, name, options = {}) =>
  readFileSync(await converted(input, name, options), 'utf8');

/** Rows of CoNLL-U or WebAnno TSV, written with spaces. */
export const withTabs = (text) => text.replace(/^\d.*$/gm, (line) => line.replaceAll(' ', '\t'));
