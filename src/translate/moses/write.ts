import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { PairIndex, pathTo } from '../../support/arrays/pair-index.ts';
import { fileError } from '../../support/errors.ts';
import { writeOutput } from '../../support/output.ts';
import { temporaryPath } from '../../support/temporary.ts';
import { linkSource, linkTarget } from '../links.ts';
import { writeArpa } from '../lm/arpa.ts';
import { byGroup, type Model, type System } from '../model.ts';
import { linksOf, REORDERING_SCORES, scoreCount, targetOf } from '../phrases/table.ts';
import { moveInto } from '../storage/folders.ts';
import { MOSES_INI } from './ini.ts';
import { chunked, escapeWord, numberText } from './text.ts';

const ARPA = 'lm.arpa.gz';
const ANNOTATED = 'annotated.';
const SYSTEM_FILES = [MOSES_INI, 'phrase-table.gz', 'reordering-table.gz'];

export const MOSES_FILES: readonly string[] = [ARPA, ...SYSTEM_FILES, ...SYSTEM_FILES.map((name) => ANNOTATED + name)];

function* tableLines(
  { vocabulary, phrases }: System,
  model: Model,
  fieldsOf: (entry: number) => string,
): Generator<string> {
  const { entryStarts } = phrases;
  const sourceWords = vocabulary.words.map(escapeWord);
  const targetWords = model.target.vocabulary.words.map(escapeWord);
  const trie = new PairIndex(phrases.sourceSlots).pairs(entryStarts.length - 1);
  for (let phrase = 1; phrase < entryStarts.length - 1; phrase++) {
    const source = pathTo(phrase, trie).map((word) => sourceWords[word]);
    for (let entry = entryStarts[phrase]; entry < entryStarts[phrase + 1]; entry++) {
      const target = Array.from(targetOf(phrases, entry), (word) => targetWords[word]);
      yield `${source.join(' ')} ||| ${target.join(' ')} ||| ${fieldsOf(entry)}`;
    }
  }
}

function probabilities(logarithms: Float32Array, row: number, width: number): string {
  return Array.from(logarithms.subarray(row * width, (row + 1) * width), (value) => numberText(Math.exp(value))).join(
    ' ',
  );
}

function iniText(model: Model, phraseTable: string, reorderingTable: string): string {
  const { stackSize, distortionLimit, tableLimit } = model.search;
  const factors = 'input-factor=0 output-factor=0';
  const scores = `num-features=${scoreCount(model.baseline.phrases)} table-limit=${tableLimit}`;
  const weights = Object.entries(byGroup(model.groups, model.weights));
  return `[input-factors]
0

[mapping]
0 T 0

[distortion-limit]
${distortionLimit}

[stack]
${stackSize}

[feature]
UnknownWordPenalty
WordPenalty
PhrasePenalty
PhraseDictionaryMemory name=TranslationModel0 ${scores} path=${phraseTable} ${factors}
LexicalReordering name=LexicalReordering0 num-features=6 type=wbe-msd-bidirectional-fe-allff ${factors} path=${reorderingTable}
Distortion
KENLM name=LM0 factor=0 path=${ARPA} order=${model.target.languageModel.sizes[0]}

[weight]
${weights.map(([name, values]) => `${name}= ${values.join(' ')}\n`).join('')}`;
}

async function writeSystem(folder: string, prefix: string, system: System, model: Model): Promise<void> {
  const [ini, phraseTable, reorderingTable] = SYSTEM_FILES.map((name) => prefix + name);
  const { phrases } = system;
  const phraseFields = (entry: number): string => {
    const links = Array.from(linksOf(phrases, entry), (link) => `${linkSource(link)}-${linkTarget(link)}`);
    return `${probabilities(phrases.scores, entry, scoreCount(phrases))} ||| ${links.join(' ')}`;
  };
  const rows = Array.from({ length: phrases.reorderingScores.length / REORDERING_SCORES }, (_, row) =>
    probabilities(phrases.reorderingScores, row, REORDERING_SCORES),
  );
  const reorderingFields = (entry: number): string => rows[phrases.reorderings[entry]];
  await writeOutput(join(folder, phraseTable), chunked(tableLines(system, model, phraseFields)));
  await writeOutput(join(folder, reorderingTable), chunked(tableLines(system, model, reorderingFields)));
  await writeOutput(join(folder, ini), iniText(model, phraseTable, reorderingTable));
}

/** Writes a trained model as Moses's files. The folder appears whole or not at all. */
export async function writeMosesModel(folder: string, model: Model): Promise<void> {
  const draft = temporaryPath(dirname(resolve(folder)));
  try {
    await mkdir(draft.path, { recursive: true }).catch((error) => Promise.reject(fileError(error, folder)));
    await writeArpa(join(draft.path, ARPA), model.target.languageModel, model.target.vocabulary);
    await writeSystem(draft.path, '', model.baseline, model);
    if (model.annotated) await writeSystem(draft.path, ANNOTATED, model.annotated, model);
    await moveInto(draft.path, folder);
  } finally {
    draft.remove();
  }
}
