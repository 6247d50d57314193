import type { ReviewItem } from '../../report/html/pronoun-pages.ts';
import { storedByVersion1 } from '../common/stored.ts';
import type { Answers } from './questions.ts';

/** One judge's answers in this browser, from all review pages. */
export interface Sheet {
  /** Empty until they give one. */
  name: string;
  /** Tells the tally that two exports are one person's, with or without a name. */
  id: string;
  /** By `ReviewItem.key`, so a page that is made again finds them. */
  answers: Record<string, Answers>;
}

export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

export function sheetOf(sheets: readonly Sheet[], name: string): Sheet {
  return sheets.find((sheet) => isSameName(sheet.name, name)) ?? { name, id: newId(), answers: {} };
}

function withSheet(sheets: readonly Sheet[], sheet: Sheet): Sheet[] {
  const others = sheets.filter(({ name }) => !isSameName(name, sheet.name));
  return Object.keys(sheet.answers).length > 0 ? [...others, sheet] : others;
}

export function answersTo(items: readonly ReviewItem[], { answers }: Sheet): Sheet['answers'] {
  return Object.fromEntries(items.filter(({ key }) => answers[key]).map(({ key }) => [key, answers[key]]));
}

export function hasAnswers(items: readonly ReviewItem[], { answers }: Sheet): boolean {
  return items.some(({ key }) => answers[key]);
}

export function withAnswers(sheets: readonly Sheet[], name: string, given: Sheet['answers']): Sheet[] {
  const sheet = sheetOf(sheets, name);
  return withSheet(sheets, { ...sheet, answers: { ...sheet.answers, ...given } });
}

/** Whoever answers next under this name may be another person, and so gets another id. */
export function cleared(sheets: readonly Sheet[], name: string, items: readonly ReviewItem[]): Sheet[] {
  const keys = new Set(items.map(({ key }) => key));
  const left = Object.entries(sheetOf(sheets, name).answers).filter(([key]) => !keys.has(key));
  return withSheet(sheets, { name, id: newId(), answers: Object.fromEntries(left) });
}

/** Puts a name to the answers that have none. */
export function signed(sheets: readonly Sheet[], name: string, items: readonly ReviewItem[]): Sheet[] {
  const unnamed = sheetOf(sheets, '');
  const answers = { ...sheetOf(sheets, name).answers, ...answersTo(items, unnamed) };
  return withSheet(cleared(sheets, '', items), { name, id: unnamed.id, answers });
}

/** Answers that version 1 stored. They name pronouns of a source, but not the systems that were compared. */
export interface OldSheet extends Omit<Sheet, 'id'> {
  /** With those about pronouns that this sample lacks. */
  size: number;
}

/** Those that have something to add to their judge's sheet. */
export function oldSheets(items: readonly ReviewItem[], sheets: readonly Sheet[]): OldSheet[] {
  return storedByVersion1().flatMap(([, stored]) => {
    const { judge, answers } = stored as { judge?: string; answers?: Sheet['answers'] };
    if (typeof judge !== 'string' || !answers) return [];
    const present = sheetOf(sheets, judge.trim()).answers;
    const lacking = items.filter(({ key, row }) => answers[row.id] && !present[key]);
    const own = Object.fromEntries(lacking.map(({ key, row }) => [key, answers[row.id]]));
    return lacking.length > 0 ? { name: judge.trim(), answers: own, size: Object.keys(answers).length } : [];
  });
}
