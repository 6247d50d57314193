import { readLexicon } from '../formats/lexicon/sources.ts';
import { storedLexiconText } from '../formats/lexicon/stored.ts';
import { sum } from '../support/collections.ts';
import { writeOutput } from '../support/output.ts';
import { counted, type Reporter, SILENT } from '../support/reporter.ts';
import { checkOutputs } from './clashes.ts';

export interface LexiconOptions {
  output?: string;
  /** Picks the side of a Treex file. */
  lang?: string;
  reporter?: Reporter;
}

export interface LexiconResult {
  /** Distinct noun forms, without regard to capitals. */
  forms: number;
  /** Distinct combinations of form, gender, number and case. */
  readings: number;
}

/** Builds a lexicon of gender, number and animacy from tagged corpora, tables of nouns and other lexicons. */
export async function lexicon(files: readonly string[], options: LexiconOptions = {}): Promise<LexiconResult> {
  await checkOutputs('lexicon', { files }, options);
  const { output, lang, reporter = SILENT } = options;
  const built = await readLexicon(files, { language: lang, reporter });
  if (output !== undefined) await writeOutput(output, storedLexiconText(built));
  const result = { forms: built.forms.size, readings: sum(built.forms.values(), ({ size }) => size) };
  reporter.info(`${counted(result.forms, 'noun form')} with ${counted(result.readings, 'reading')}`);
  return result;
}
