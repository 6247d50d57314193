import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { type Examination, type Examiner, examine, predict } from '../../src/checks/examine.ts';
import { openPronounTexts, type PronounOptions } from '../../src/commands/pronouns/setup.ts';
import type { SourcePronoun } from '../../src/pronouns/source/pronouns.ts';
import { groupBy } from '../../src/support/collections.ts';
import { seededRandom } from '../../src/support/random.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { data } from '../../test/support/environment.ts';
import { isHeldOut, linesOf, written } from '../pronouns/sets.ts';
import { withSwappedPronouns } from '../pronouns/swaps.ts';

/** Weights are fitted and rules chosen on `dev`; figures are taken on `held-out`. */
export type Part = 'dev' | 'held-out' | 'all';

/** A source and its translations. In a contrastive set, the first is right and the second wrong. */
export interface TestSet {
  name: string;
  source: string;
  translations: readonly string[];
  options: PronounOptions;
}

/** One document of a set, in each of its translations. */
export interface Examined {
  examinations: Examination[];
  pronouns: SourcePronoun[];
  examiner: Examiner;
}

type Choice = (index: number, text: string) => boolean;

const inPart =
  (part: Part, isHeld: Choice = isHeldOut): Choice =>
  (index, text) =>
    part === 'all' || isHeld(index, text) === (part === 'held-out');

/** Each so-manyth document of a part. */
const sampled =
  (isChosen: Choice, every: number): Choice =>
  (index, text) =>
    isChosen(index, text) && (index >> 1) % every === 0;

/** The chosen documents of a folder of `pronouns/`, as files of their own. */
function setOf(folder: string, names: readonly string[], label: string, isChosen: Choice): TestSet {
  const lines = (name: string): string[] => linesOf(data(`pronouns/${folder}/${name}`));
  const [english, ids] = [lines('source.en'), lines('source.docs')];
  const documents = [...groupBy(ids.keys(), (at) => ids[at]).values()];
  const kept = documents.filter((own, index) => isChosen(index, own.map((at) => english[at]).join('\n'))).flat();
  const targetLang = names[0].slice(-2);
  const name = `${folder}.${label}.${targetLang}`;
  const [source, sourceDocs, ...translations] = ['source.en', 'source.docs', ...names].map((file) => {
    const all = lines(file);
    return written(
      `${name}.${file}`,
      kept.map((at) => all[at]),
    );
  });
  return { name, source, translations, options: { sourceDocs, sourceLang: 'en', targetLang } };
}

export const PEOPLE_LANGUAGES = ['de', 'es', 'fr', 'it', 'pt', 'ru'];
export const WMT_LANGUAGES = ['cs', 'de', 'es', 'ru'];

export function contrastive(
  kind: 'people' | 'address' | 'names' | 'contrast',
  language: string,
  part: Part,
  every = 1,
): TestSet {
  // The languages share many English items, and none may be in both parts.
  const byText: Choice = (_, text) => createHash('sha256').update(text).digest()[0] % 2 === 1;
  const isChosen = sampled(inPart(part, kind === 'people' ? byText : isHeldOut), every);
  return setOf(`${kind}-en-${language}`, [`right.${language}`, `wrong.${language}`], part, isChosen);
}

export function wmt24(language: string, systems: readonly string[], part: Part, every = 1): TestSet {
  const isChosen = sampled(inPart(part), every);
  const names = systems.map((system) => `${system}.${language}`);
  return setOf('wmt24', names, `${part}.${every}.${systems.join('+')}`, isChosen);
}

/** The reference first, and then 13 systems. */
export function mqm(): TestSet {
  const systems = readdirSync(data('pronouns/mqm-ted-en-de')).filter((file) => /(?<!^ref)\.de$/.test(file));
  return setOf('mqm-ted-en-de', ['ref.de', ...systems.sort()], 'all', () => true);
}

/** A translation that has lost a sentence of each line that has as many as its source. `lost` has its place, by line. */
export function withLostSentences(set: TestSet): TestSet & { lost: Map<number, string> } {
  const random = seededRandom(1);
  const lost = new Map<number, string>();
  const english = linesOf(set.source);
  const lines = linesOf(set.translations[0]).map((line, at) => {
    const [own, original] = [
      splitSentences(line, { language: set.options.targetLang }),
      splitSentences(english[at], { language: 'en' }),
    ];
    if (own.length < 2 || own.length !== original.length) return line;
    const place = random(own.length);
    lost.set(at + 1, original[place]);
    return own.toSpliced(place, 1).join(' ');
  });
  const translations = [written(`lost.${basename(set.translations[0])}`, lines)];
  return { ...set, name: `${set.name}.lost`, translations, lost };
}

export async function* examined({ source, translations, options }: TestSet): AsyncGenerator<Examined> {
  const texts = await openPronounTexts(source, translations, { threads: 1, ...options }, 'judge');
  const examiner = await texts.examiner();
  for await (const { pairs, pronouns } of texts.documents()) {
    const examinations: Examination[] = [];
    for (const pair of pairs) examinations.push(examine(pair, examiner, await predict(pair, examiner)));
    yield { examinations, pronouns, examiner };
  }
}

/** A good translation, and the same with the gender of one pronoun in a line swapped. */
export function withSwaps(set: TestSet): TestSet {
  const [right] = set.translations;
  const lines = withSwappedPronouns(linesOf(set.source), linesOf(right), `${set.options.targetLang}`);
  return { ...set, translations: [right, written(`swapped.${basename(right)}`, lines)] };
}

/** What the weights that are fitted on a set depend on, as a signature names it. */
export function modelsOf({ examiner: { models } }: Examined): string[] {
  return models ? [`resolver:${models.resolver.description}`, `parser:${models.parser.description}`] : [];
}
