import { keysOf } from '../../report/html/keyed.ts';
import type { ReviewItem } from '../../report/html/review-page.ts';
import { storedUnder, VERSION_1_KEY, VERSION_2_PREFIX } from '../common/storage.ts';
import { type Entries, newId, otherJobs, type Values } from '../common/work.ts';
import type { Answers } from './questions.ts';

/** One judge's work. */
export interface Sheet {
  /** Empty until they give one. */
  name: string;
  /** Tells the tally that two exports are one person's, with or without a name. */
  id: string;
  /** By `ReviewItem.key`. */
  answers: Record<string, Answers>;
}

/** The work has a judge's name and id under their seat, and their answers under `answersKey`. */
export type Judged = Answers & Partial<Omit<Sheet, 'answers'>>;

export const answersKey = (seat: string, item: string): string => `${seat} ${item}`;
export const seatOf = (key: string): string => key.split(' ')[0];
export const hasAnswers = ({ answers }: Sheet): boolean => Object.keys(answers).length > 0;

/** The sheets of one job's judges, by their seats. */
export class Sheets {
  private readonly bySeat = new Map<string, Sheet>();

  constructor(entries: Entries<Judged>) {
    for (const [key, { value }] of Object.entries(entries)) {
      const [seat, item] = key.split(' ');
      if (value && item) this.at(seat).answers[item] = value;
      else if (value) Object.assign(this.at(seat), value);
    }
  }

  get begun(): [seat: string, sheet: Sheet][] {
    return [...this.bySeat].filter(([, sheet]) => hasAnswers(sheet));
  }

  /** Whoever takes an empty seat may be another person than before, and so gets a new id. */
  at(seat: string): Sheet {
    const sheet = this.bySeat.get(seat) ?? { name: '', id: newId(), answers: {} };
    this.bySeat.set(seat, sheet);
    return sheet;
  }

  seatNamed(name: string): string | undefined {
    return this.begun.find(([, sheet]) => sheet.name.toLowerCase() === name.toLowerCase())?.[0];
  }
}

export function valuesOf(seat: string, { name, id, answers }: Sheet): Values<Judged> {
  const given = Object.entries(answers).map(([item, value]) => [answersKey(seat, item), value]);
  return { ...Object.fromEntries(given), [seat]: { name, id } };
}

/** Answers from another page, which this sample can take. */
export interface EarlierSheet extends Sheet {
  /** Version 1 named the pronouns of a source, but not the translations that were compared. */
  isDoubtful?: boolean;
}

function sheetsElsewhere(): Sheet[] {
  return [
    ...otherJobs<Judged>().flatMap(([, entries]) => new Sheets(entries).begun.map(([, sheet]) => sheet)),
    ...storedUnder<Sheet[]>(`${VERSION_2_PREFIX}judgements`).flatMap(([, sheets]) => sheets),
  ];
}

/** The items that other pages have answers about, once for each judge. */
export function answeredKeys(): string[] {
  return sheetsElsewhere().flatMap(({ answers }) => Object.keys(answers));
}

/** Those that have something to add to their judge's sheet. Of several items about one pronoun, the first holds. */
export function earlierSheets(items: readonly ReviewItem[], own: Sheets): EarlierSheet[] {
  const version1 = storedUnder<{ judge?: string; answers: Sheet['answers'] }>(VERSION_1_KEY).flatMap(
    ([, { judge, answers }]) =>
      judge === undefined ? [] : { name: judge.trim(), id: newId(), answers, isDoubtful: true },
  );
  const all: EarlierSheet[] = [...sheetsElsewhere(), ...version1];
  return all.flatMap((sheet) => {
    const present = own.begun.filter(([seat, { id }]) => id === sheet.id || seat === own.seatNamed(sheet.name));
    const judged = new Set(
      items.flatMap(({ key, row }) => (present.some(([, one]) => one.answers[key]) ? row.id : [])),
    );
    const lacking = items.flatMap((item) => {
      const answers = [...keysOf(item), item.row.id].map((name) => sheet.answers[name]).find(Boolean);
      if (!answers || judged.has(item.row.id)) return [];
      judged.add(item.row.id);
      return [[item.key, answers]];
    });
    return lacking.length > 0 ? { ...sheet, answers: Object.fromEntries(lacking) } : [];
  });
}

/** The sample as one judge has it. A pronoun that they judged in an earlier page stays as they saw it. */
export function itemsFor(
  sample: readonly ReviewItem[],
  earlier: readonly ReviewItem[],
  isBegun: (item: ReviewItem) => boolean,
): ReviewItem[] {
  const byId = new Map(sample.map((item) => [item.row.id, item]));
  for (const item of earlier.filter(isBegun)) {
    const rival = byId.get(item.row.id);
    if (!rival || !isBegun(rival)) byId.set(item.row.id, item);
  }
  return [...byId.values()];
}
