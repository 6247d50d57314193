import { diagonal, type Step } from '../../align/sentences/profile.ts';
import { readBeads } from '../../formats/links/beads.ts';
import { collect, sum } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted, type Reporter } from '../../support/reporter.ts';
import type { PairingOptions, ParallelTextOptions } from '../options.ts';
import {
  otherRole,
  piecesOf,
  type Role,
  type SurveyedText,
  sentenceCount,
  type TextPair,
} from '../read/surveyed-text.ts';
import { idsWithoutLanguage } from './document-ids.ts';
import { type DocumentMatch, type MatchedDocuments, matchDocuments } from './documents.ts';
import { isLineByLine, withSentences } from './layouts.ts';
import { statedSteps, stepsByDocument } from './stated-beads.ts';
import { alignEvenTexts, alignWholeTexts, cutSteps } from './whole-text.ts';

/** Texts whose numbers of sentences differ by a larger factor are not aligned as a whole. */
const WIDEST_RATIO = 2;
/** Two longer plain texts without document marks are taken in pieces, to bound memory. A book's chains stay whole. */
const LONGEST_UNCUT = { lines: 10_000, prose: 100_000 };
const PIECE = 1000;

export const LINE_BY_LINE_HINT =
  "give one line for each source sentence, and an empty line where there is no translation; for paragraphs, give { sentences: 'prose' }";

export type BeadSearch = Exclude<PairingOptions['beads'], 'translations' | undefined>;

/** Two texts whose documents pair up. */
export interface Arrangement extends TextPair, MatchedDocuments {
  search: BeadSearch;
  /** The beads of each pair of documents, if they are already settled. */
  steps?: ReadonlyMap<DocumentMatch, Step[]>;
}

interface Settings extends ParallelTextOptions, PairingOptions {
  /** The target's documents and sentences must stay as they are. */
  keepTarget?: boolean;
  reporter: Reporter;
}

/** Settles what the sentences and documents of both texts are, and which documents translate each other. */
export async function arrange(opened: TextPair, settings: Settings): Promise<Arrangement> {
  const { sentenceAlignment: file, keepTarget } = settings;
  const beads = file === undefined ? undefined : await collect(readBeads(file));
  const count = (role: Role): number => sum(beads ?? [], (bead) => bead[role].length);
  const statedCounts = beads && { source: count('source'), target: count('target') };
  const roles: Role[] = keepTarget ? ['source'] : ['target', 'source'];
  const texts = await withSentences(opened, { ...settings, roles, statedCounts });
  const stated = file === undefined || !beads ? undefined : statedSteps(file, beads, texts);
  const search = beadSearch(texts, settings.beads);
  if (!keepTarget && [texts.source, texts.target].every(isLongAndUnmarked)) {
    texts.source = texts.source.cut(piecesOf(sentenceCount(texts.source), PIECE));
  }
  const unmarked =
    settings.documentMap === undefined && roles.find((role) => lacksDocuments(texts[role], texts[otherRole(role)]));
  const arrangement =
    unmarked && !(await isOneOfOthers(texts))
      ? withDocumentsOfOther(texts, unmarked, stated ?? (await wholeTextSteps(texts, unmarked, search)))
      : { ...texts, ...(await matchDocuments(texts, settings)) };
  if (file === undefined || !stated) return { ...arrangement, search };
  return { ...arrangement, search, steps: stepsByDocument(file, stated, arrangement, arrangement.matches) };
}

function beadSearch(texts: TextPair, beads: PairingOptions['beads']): BeadSearch {
  const { source, target } = texts;
  // That prose has equally many sentences on both sides says little.
  if (source.lines?.isProse || target.lines?.isProse) return 'search';
  if (isLineByLine(texts, beads)) return 'line-by-line';
  const areTreex = source.format === 'treex' && target.format === 'treex';
  if (source.textName !== undefined && source.path === target.path) return 'trust-counts';
  return beads === 'search' || (beads === undefined && !areTreex) ? 'search' : 'trust-counts';
}

function isLongAndUnmarked({ lines, outlines }: SurveyedText): boolean {
  if (!lines || outlines.length !== 1) return false;
  return outlines[0].size > LONGEST_UNCUT[lines.isProse ? 'prose' : 'lines'];
}

/** One document that stands for all of the other text's, as plain text or a parser's output does. */
function lacksDocuments(text: SurveyedText, other: SurveyedText): boolean {
  if (text.outlines.length !== 1 || other.outlines.length === 0) return false;
  const [{ id, size, fault }] = text.outlines;
  if (other.outlines.length === 1) return text.lines !== undefined && id === '';
  if (fault !== undefined) return false;
  return id === '' || size === sentenceCount(other) || other.outlines.every((outline) => outline.id !== id);
}

/** Whether a text's only document translates one of the other's, as its id shows but for a language code. */
async function isOneOfOthers({ source, target }: TextPair): Promise<boolean> {
  const areNamed = [source, target].every(({ outlines }) => outlines[0].id !== '');
  if (!areNamed || sentenceCount(source) === sentenceCount(target)) return false;
  const targetIds = new Set((await idsWithoutLanguage(target)).flat());
  return (await idsWithoutLanguage(source)).flat().some((id) => targetIds.has(id));
}

function withDocumentsOfOther(texts: TextPair, role: Role, whole: readonly Step[]): Omit<Arrangement, 'search'> {
  const { outlines } = texts[otherRole(role)];
  const steps = cutSteps(whole, otherRole(role), outlines);
  // Stated beads are not yet checked: they may name too many sentences or too few.
  let left = sentenceCount(texts[role]);
  const own = outlines.map(({ id }, index) => {
    const named = sum(steps[index], (step) => step[role]);
    const size = index === outlines.length - 1 ? left : Math.min(left, named);
    left -= size;
    return { id, size };
  });
  const matches = outlines.map((_, index) => ({ source: index, target: index }));
  const byMatch = new Map(matches.map((match, index) => [match, steps[index]]));
  return { ...texts, [role]: texts[role].cut(own), matches, skipped: [], steps: byMatch };
}

async function wholeTextSteps(texts: TextPair, role: Role, search: BeadSearch): Promise<Step[]> {
  const { source, target } = texts;
  const [text, other] = [texts[role], texts[otherRole(role)]];
  const [own, others] = [sentenceCount(text), sentenceCount(other)];
  if (own === others) return search === 'search' ? alignEvenTexts(source, target) : diagonal(own);
  const [filled, othersFilled] = [text, other].map((each) => each.lines?.filledLines ?? sentenceCount(each));
  const isFarOff = Math.max(filled, othersFilled) > WIDEST_RATIO * Math.min(filled, othersFilled);
  if (search !== 'line-by-line' && !(isFarOff && other.outlines.length > 1)) return alignWholeTexts(source, target);
  const name = text.outlines[0].id ? `its only document, ${text.outlines[0].id},` : 'it';
  const size = (each: SurveyedText): string =>
    counted(sentenceCount(each), each.lines?.isProse === false ? 'line' : 'sentence');
  const hint =
    search === 'line-by-line'
      ? LINE_BY_LINE_HINT
      : `check that the files belong together; to pair documents by id, use \`# newdoc id\` or { ${role}Docs }`;
  const cause = `${name} has ${size(text)}, but ${other.path} has ${size(other)}`;
  throw new AntecedeError('MISMATCH', cause, { file: text.path, hint });
}
