import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { SampledPronoun } from '../../pronouns/manual/sample.ts';
import { blankRow, JUDGE_ID, SHEET_COLUMNS, SHEET_TITLE, type SheetRow } from '../../pronouns/manual/sheet.ts';
import { translationChecksum } from '../../pronouns/manual/translation-checksum.ts';
import type { EvaluateResult, SystemEvaluation } from '../../pronouns/results/evaluation.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { seededRandom, shuffled } from '../../support/random.ts';
import { shortNames } from '../file-names.ts';
import { type Page, packed } from './page.ts';

export interface ReportItem extends PronounItem {
  /** Changes with its text and its repair. The browser keeps a decision under it. */
  key: string;
}

export interface ReportSystem extends SystemEvaluation {
  name: string;
  checksum?: string;
  items: ReportItem[];
}

export interface PronounReportData extends EvaluateResult {
  source: string;
  systems: ReportSystem[];
}

export interface ReviewItem {
  /** Changes with what the judge is shown. The browser keeps the answers under it. */
  key: string;
  a: PronounItem;
  b: PronounItem;
  /** The systems in the order in which the judge sees them. */
  order: ['a', 'b'] | ['b', 'a'];
  /** To be filled in with the answers. */
  row: SheetRow;
}

export interface ReviewData {
  language: string;
  /** `judgeId` stands before the judge's id, in the cell after the title. */
  sheet: { title: string; judgeId: string; columns: readonly (keyof SheetRow)[] };
  items: ReviewItem[];
}

const KEY_LENGTH = 12;

function keyOf(facts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64url').slice(0, KEY_LENGTH);
}

export async function pronounReport(source: string, result: EvaluateResult): Promise<Page> {
  const shortName = shortNames(result.systems.map(({ file }) => file));
  const systems: ReportSystem[] = [];
  for (const system of result.systems) {
    const { text } = system;
    const file = shortName(system.file);
    const items = system.items.map((item) => {
      const { id, context, suggestion } = item;
      const shown = [
        context.target.map((excerpt) => excerpt.text),
        suggestion?.words.map(({ from, to }) => [from, to]),
      ];
      return { ...item, key: keyOf([text ?? file, id, shown]) };
    });
    systems.push({ ...system, file, name: text ?? file, checksum: await translationChecksum(system.file), items });
  }
  const data: PronounReportData = { ...result, systems, source: basename(source) };
  return { kind: 'pronouns', title: `Pronouns of ${data.source}`, parts: [packed(data)] };
}

/** The pronouns come in a random order, and each system comes first in half of them. */
export function reviewPage(
  pronouns: readonly SampledPronoun[],
  { systems, language, seed = 1 }: { systems: [string, string]; language: string; seed?: number },
): Page {
  const random = seededRandom(seed);
  const firstTurn = random(2);
  const items = shuffled(pronouns, random).map((pronoun, at): ReviewItem => {
    const order: ReviewItem['order'] = at % 2 === firstTurn ? ['a', 'b'] : ['b', 'a'];
    const row = blankRow(pronoun, systems);
    const key = keyOf([row.id, row.source, row.translation_a, row.translation_b]);
    return { key, a: pronoun.a, b: pronoun.b, order, row };
  });
  const sheet = { title: SHEET_TITLE, judgeId: JUDGE_ID, columns: SHEET_COLUMNS };
  const data: ReviewData = { language, sheet, items: shuffled(items, random) };
  return { kind: 'review', title: 'Pronoun review', parts: [packed(data)] };
}
