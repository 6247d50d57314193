import { pairDocuments } from '../align/documents.ts';
import { diagonal, type Step } from '../align/sentences/profile.ts';
import { sum } from '../support/collections.ts';
import { AntecedeError, located } from '../support/errors.ts';
import { counted, type Reporter } from '../support/reporter.ts';
import type { PairingOptions } from './options.ts';
import { piecesOf, type Side, sentenceCount } from './side.ts';
import { readStatedSteps, type StatedStep, stepsByDocument } from './stated-beads.ts';
import { alignEvenTexts, alignWholeTexts, cutSteps } from './whole-text.ts';

/** Plain text is running text if it has fewer lines than this share of the other side's sentences. */
const RUNNING_TEXT = 0.75;
/** Texts whose numbers of sentences differ by a larger factor are not aligned as a whole. */
const WIDEST_RATIO = 2;
/** Two longer plain texts without document marks are taken in pieces, to bound memory. */
const LONGEST_UNCUT = 10_000;
const PIECE = 1000;

type Role = 'source' | 'target';
export type Sides = Record<Role, Side>;

/** Two sides whose documents pair up. */
export interface Arrangement extends Sides {
  /** For each target document, the index of its source document. */
  partners: readonly number[];
  /** The beads of each target document, if they are already settled. */
  steps?: readonly Step[][];
}

interface Settings extends PairingOptions {
  sentenceAlignment?: string;
  /** The target's documents and sentences must stay as they are. */
  keepTarget?: boolean;
  reporter: Reporter;
}

const otherThan = (role: Role): Role => (role === 'source' ? 'target' : 'source');

/** Settles what the sentences and documents of both sides are, and which documents translate each other. */
export async function arrange(opened: Sides, settings: Settings): Promise<Arrangement> {
  const { sentenceAlignment: file, keepTarget } = settings;
  const stated = file === undefined ? undefined : await readStatedSteps(file);
  const roles: Role[] = keepTarget ? ['source'] : ['target', 'source'];
  const sides = { ...opened };
  for (const role of roles) {
    const expected = stated ? sum(stated, (step) => step[role]) : sentenceCount(sides[otherThan(role)]);
    sides[role] = await withSentences(sides[role], expected, settings);
  }
  const { source, target } = sides;
  if (!keepTarget && [source, target].every(isLongAndUnmarked)) {
    sides.source = source.cut(piecesOf(sentenceCount(source), PIECE));
  }
  const unmarked = roles.find((role) => lacksDocuments(sides[role], sides[otherThan(role)]));
  const arrangement = unmarked
    ? await withDocumentsOfOther(sides, unmarked, stated, settings)
    : { ...sides, partners: pairDocuments(sides.source, sides.target, settings.partialTarget) };
  if (file === undefined || !stated) return arrangement;
  return { ...arrangement, steps: stepsByDocument(file, stated, arrangement, arrangement.partners) };
}

function isLongAndUnmarked({ plain, outlines }: Side): boolean {
  return plain !== undefined && outlines.length === 1 && outlines[0].size > LONGEST_UNCUT;
}

/** Brings plain text nearer to the expected number of sentences: without final blank lines, or with its lines split. */
async function withSentences(side: Side, expected: number, { beads, reporter }: Settings): Promise<Side> {
  const { plain, outlines, path } = side;
  const lines = sentenceCount(side);
  const last = outlines.at(-1);
  if (!plain || !last || lines === expected) return side;
  const surplus = lines - expected;
  if (surplus > 0 && surplus <= Math.min(plain.finalBlankLines, last.size - 1)) {
    return side.cut(outlines.with(-1, { ...last, size: last.size - surplus }));
  }
  const filled = lines - plain.blankLines;
  if (beads === 'line-by-line' || filled >= RUNNING_TEXT * expected) return side;
  const split = await plain.split();
  const sentences = sentenceCount(split);
  if (filled >= RUNNING_TEXT * sentences || Math.abs(sentences - expected) >= expected - filled) return side;
  const change = `${counted(filled, 'line')} split into ${counted(sentences, 'sentence')}`;
  reporter.info(located({ file: path }, `read as running text: ${change}`));
  return split;
}

/** One document that stands for all of the other side's, as plain text or a parser's output does. */
function lacksDocuments(side: Side, other: Side): boolean {
  if (side.outlines.length !== 1 || other.outlines.length === 0) return false;
  const [{ id, size }] = side.outlines;
  if (other.outlines.length === 1) return side.plain !== undefined && id === '';
  return id === '' || size === sentenceCount(other) || other.outlines.every((outline) => outline.id !== id);
}

async function withDocumentsOfOther(
  sides: Sides,
  role: Role,
  stated: readonly StatedStep[] | undefined,
  settings: Settings,
): Promise<Arrangement> {
  const { outlines } = sides[otherThan(role)];
  const steps = cutSteps(stated ?? (await wholeTextSteps(sides, role, settings)), otherThan(role), outlines);
  // Stated beads are not yet checked: they may name too many sentences or too few.
  let left = sentenceCount(sides[role]);
  const own = outlines.map(({ id }, index) => {
    const size =
      index === outlines.length - 1
        ? left
        : Math.min(
            left,
            sum(steps[index], (step) => step[role]),
          );
    left -= size;
    return { id, size };
  });
  return { ...sides, [role]: sides[role].cut(own), partners: [...outlines.keys()], steps };
}

async function wholeTextSteps(sides: Sides, role: Role, { beads = 'search' }: Settings): Promise<Step[]> {
  const { source, target } = sides;
  const [side, other] = [sides[role], sides[otherThan(role)]];
  const [own, others] = [sentenceCount(side), sentenceCount(other)];
  if (own === others) return beads === 'search' ? alignEvenTexts(source, target) : diagonal(own);
  const [filled, othersFilled] = [side, other].map((each) => sentenceCount(each) - (each.plain?.blankLines ?? 0));
  const isFarOff = Math.max(filled, othersFilled) > WIDEST_RATIO * Math.min(filled, othersFilled);
  if (beads !== 'line-by-line' && !(isFarOff && other.outlines.length > 1)) return alignWholeTexts(source, target);
  const name = side.outlines[0].id ? `its only document, ${side.outlines[0].id},` : 'it';
  const cause = `${name} has ${counted(own, side.plain ? 'line' : 'sentence')}, but ${other.path} has ${counted(others, other.plain ? 'line' : 'sentence')}`;
  const hint =
    beads === 'line-by-line'
      ? 'give one line for each source sentence, and an empty line where there is no translation'
      : `check that the files belong together; to pair documents by id, use \`# newdoc id\` or --${role}-docs`;
  throw new AntecedeError('MISMATCH', cause, { file: side.path, hint });
}
