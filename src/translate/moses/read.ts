import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { AntecedeError } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import { TRANSLATION } from '../decoder/features.ts';
import { readArpa } from '../lm/arpa.ts';
import { compileLanguageModel } from '../lm/model.ts';
import type { Model } from '../model.ts';
import { Vocabulary } from '../vocabulary.ts';
import { readMosesIni } from './ini.ts';
import { TableReader } from './table-reader.ts';

/** A relative path is looked for beside the moses.ini, then, as Moses does, in the working folder. */
function locate(path: string, ini: string): string {
  const places = isAbsolute(path) ? [path] : [join(dirname(ini), path), path];
  return places.flatMap((place) => [place, `${place}.gz`]).find((place) => existsSync(place)) ?? places[0];
}

function explainBinary(error: unknown): never {
  if (!(error instanceof AntecedeError) || error.code !== 'BAD_ENCODING' || error.line !== 2) throw error;
  throw new AntecedeError('UNSUPPORTED', "the language model is not text, and KenLM's binary format is not supported", {
    file: error.file,
    hint: 'point the moses.ini at the ARPA file that it was built from',
  });
}

/** The moses.ini and the files that it names. */
export async function mosesFiles(ini: string): Promise<string[]> {
  const { phraseTable, reorderingTable = [], languageModel } = await readMosesIni(ini);
  return [ini, ...[phraseTable, reorderingTable, languageModel].flat().map((path) => locate(path, ini))];
}

export async function readMosesModel(ini: string, reporter: Reporter): Promise<Model> {
  const { phraseTable, reorderingTable, languageModel: arpa, ...settings } = await readMosesIni(ini);
  const vocabulary = new Vocabulary();
  const languageModel = compileLanguageModel(await readArpa(locate(arpa, ini), vocabulary).catch(explainBinary));
  const tables = new TableReader(vocabulary, settings.weights.length - TRANSLATION, reporter);
  await tables.readPhrases(locate(phraseTable, ini));
  if (reorderingTable !== undefined) await tables.readReorderings(locate(reorderingTable, ini));
  return {
    ...settings,
    tokenized: false,
    baseline: tables.finish(),
    target: { vocabulary, casing: [], languageModel },
  };
}
