import { personWordsOf } from '../../languages/person-words.ts';
import type { RunningText, Stretch } from './running-text.ts';

/** The words between two marks. */
export interface Quotation extends Stretch {
  /** It goes on from the paragraph before, which left its quotation open. */
  resumes: boolean;
}

const FAMILIES = [/^(?:["“”„‟＂]|``|'')$/, /^['‘’‚`]$/, /^(?:[«»]|<<|>>)$/, /^[‹›]$/, /^[「」]$/, /^[『』]$/];
const SINGLE = 1;
const ALWAYS_OPENS = /^(?:[„‚‟‘「『]|``?)$/;
const ALWAYS_CLOSES = /^(?:[」』]|'')$/;
/** A mark that nothing closes within so many words was left open. */
const MOST_WORDS = 1500;
const MOST_DEPTH = 3;

export const isQuotationMark = (form: string): boolean => FAMILIES.some((family) => family.test(form));

interface Opening {
  position: number;
  family: number;
  resumes: boolean;
}

/** In any language's marks, in the order of their first words. */
export function quotationsOf(text: RunningText): Quotation[] {
  const found: Quotation[] = [];
  const open: Opening[] = [];
  const end = ({ position, resumes }: Opening, last: number): void => {
    if (last > position) found.push({ first: position + 1, last, resumes });
  };
  // A single mark that stays open was an apostrophe.
  const abandon = (from: number, before: number): void => {
    for (const opening of open.splice(from))
      if (opening.family !== SINGLE) end(opening, Math.min(before - 1, text.paragraphAt(opening.position).last));
  };
  for (const [position, { form }] of text.words.entries()) {
    const startsParagraph = text.paragraphAt(position).first === position;
    const family = form.length > 2 ? -1 : FAMILIES.findIndex((marks) => marks.test(form));
    if (open.length > 0 && position - open[0].position > MOST_WORDS) abandon(0, position);
    if (family < 0) {
      if (startsParagraph && text.showsParagraphs) abandon(0, position);
      continue;
    }
    const depth = open.findLastIndex((opening) => opening.family === family);
    const role = roleOf(text, position, family, open[depth]);
    if (role === 'closes' && depth >= 0) {
      abandon(depth + 1, position);
      end(open.pop() as Opening, position - 1);
    } else if (role === 'opens') {
      const resumes = depth >= 0 && startsParagraph;
      const isNested = !resumes && family !== SINGLE && form !== '"' && open.length < MOST_DEPTH;
      if (depth >= 0 && resumes) end(open.splice(depth)[0], position - 1);
      else if (depth >= 0 && !isNested) abandon(depth, position);
      open.push({ position, family, resumes });
    }
  }
  abandon(0, text.words.length);
  return found.sort((a, b) => a.first - b.first);
}

/** Languages differ in which mark opens, so most marks are judged by what stands around them. */
function roleOf(text: RunningText, position: number, family: number, open?: Opening): 'opens' | 'closes' | undefined {
  const [before, form, after] = [-1, 0, 1].map((step) => text.formAt(position + step));
  const opener = open && text.formAt(open.position);
  const { first, last } = text.sentenceAt(position);
  const startsParagraph = text.paragraphAt(position).first === position && position < last;
  if (ALWAYS_CLOSES.test(form) || (opener === '‚' && form === '‘') || (opener === '„' && form === '“')) return 'closes';
  if (ALWAYS_OPENS.test(form)) return 'opens';
  const leansBack = position > first && text.touchesNext(position - 1);
  const leansOn = position < last && text.touchesNext(position);
  if (family === SINGLE) {
    if (open && /^[.,!?…—]/.test(before) && !startsParagraph) return 'closes';
    if (form === "'" && !leansBack && (leansOn || position === first) && /^\p{L}/u.test(after)) return 'opens';
    return open && !leansOn && !/s$/.test(before) ? 'closes' : undefined;
  }
  // Spanish goes on with a quotation by its closing mark.
  if (open && opener !== form) return startsParagraph && text.showsParagraphs ? 'opens' : 'closes';
  if (position === last) return 'closes';
  if (position === first || /^[“«]$/.test(form)) return 'opens';
  if (leansBack !== leansOn) return leansOn ? 'opens' : 'closes';
  if (before === ',' && personWordsOf(text.document.language).reporting.test(after)) return 'closes';
  // A quotation of several sentences ends at a stop, so another mark shows that the first was a stray.
  if (open && open.position < first && !/^[.,!?…]/.test(before) && !/^[.,!?…]/.test(after)) return 'opens';
  return open || (form === '”' && !text.showsSpaces) ? 'closes' : 'opens';
}
