import { resolve } from 'node:path';
import { z } from 'zod';
import type { Lines } from '../../../checks/places.ts';
import type { SurveyedText } from '../../../corpus/read/surveyed-text.ts';
import { offsetOf, type SystemDecisions } from '../../../pronouns/manual/decisions.ts';
import { fileChecksum, linesChecksum } from '../../../pronouns/manual/translation-checksum.ts';
import type { PronounItem } from '../../../pronouns/results/items.ts';
import { maxBy } from '../../../support/collections.ts';
import { type Flag, flagOfItem, withUniqueKeys } from '../flags.ts';
import { EXCERPTS, replacedData } from './page.ts';
import { type PresentText, presentText } from './text.ts';

type KeyedItem = PronounItem & { key: string };

/** A page of release 0.2.0 had no `flags`, but a key on each item. */
interface EarlierSystem extends Omit<SystemDecisions, 'decisions'> {
  flags?: Flag[];
  items?: KeyedItem[];
}

const SHOWN = z.looseObject({ key: z.string(), context: z.looseObject({ target: EXCERPTS }) });
const FLAG = SHOWN.extend({ formerKeys: z.array(z.string()), about: z.looseObject({ words: z.array(z.unknown()) }) });
const SYSTEM = z.looseObject({ file: z.string() });
const REPORT = z.object({
  systems: z.array(z.union([SYSTEM.extend({ flags: z.array(FLAG) }), SYSTEM.extend({ items: z.array(SHOWN) })])),
});

interface Translation {
  text: SurveyedText;
  textName?: string;
  lines: Lines;
}

/** Each translation with the flags that the report in `file` has on it, as far as their words are unchanged. */
export async function withEarlierFlags<T extends Translation>(
  file: string | undefined,
  translations: readonly T[],
): Promise<(T & { earlier: Flag[] })[]> {
  const { systems = [] } = (await replacedData<{ systems: EarlierSystem[] }>(file, REPORT)) ?? {};
  const result = [];
  for (const translation of translations) {
    const system = systems.length > 0 ? await systemOf(systems, translation) : undefined;
    result.push({ ...translation, earlier: system ? await flagsOf(system, translation) : [] });
  }
  return result;
}

/** By its name, or else by its text. */
async function systemOf(
  systems: readonly EarlierSystem[],
  { text: { path }, textName, lines }: Translation,
): Promise<EarlierSystem | undefined> {
  const own = systems.filter(({ text }) => text === textName);
  const namesakes = own.filter(({ file }) => resolve(path).replaceAll('\\', '/').endsWith(`/${file}`));
  if (namesakes.length > 0) return maxBy(namesakes, ({ file }) => file.length);
  const checksums = [linesChecksum(lines), await fileChecksum(path)];
  return own.find(({ checksum }) => checksum && checksums.includes(checksum));
}

async function flagsOf({ flags, items = [] }: EarlierSystem, { text, lines }: Translation): Promise<Flag[]> {
  const present = await presentText(text);
  const doubtful = flags ? [] : items.filter(({ errorProbability }) => errorProbability > 0);
  return (flags ?? withUniqueKeys(doubtful.map((item) => flagOfKeyedItem(item, present, lines)))).filter(
    ({ context, about }) =>
      present.holds(context.target) && about.words.every((word) => offsetOf(word, lines) !== undefined),
  );
}

function flagOfKeyedItem(item: KeyedItem, { former }: PresentText, lines: Lines): Flag {
  if (!former) return flagOfItem(item, lines, [item.key]);
  const { span, suggestion } = item;
  const moved = span && former.moved({ ...span, from: span.text });
  const words = suggestion?.words.flatMap((word) => former.moved(word) ?? []) ?? [];
  const repair =
    suggestion && words.length < suggestion.words.length
      ? { suggestion: undefined, obstacle: 'the word is no longer read as text' }
      : { suggestion: suggestion && { ...suggestion, words } };
  return flagOfItem({ ...item, ...repair, span: moved, line: moved?.line ?? item.line }, lines, [item.key]);
}
