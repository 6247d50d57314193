import type { Step } from '../../align/sentences/profile.ts';
import type { StatedBead } from '../../formats/links/beads.ts';
import { sum } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { type Contents, documentName, ROLES, type Role, sentenceCount } from '../read/surveyed-text.ts';
import type { GroupedStep } from './beads.ts';
import type { DocumentMatch } from './documents.ts';

export interface StatedStep extends GroupedStep {
  /** The numbers of its first sentences in their files. */
  first: Record<Role, number | undefined>;
  line: number;
  startsDocument: boolean;
}

const HINT =
  'name every sentence once, counting from 0 through the whole file; { saveSentenceAlignment } writes an example';

/** hunalign joins at most so many sentences of a side. */
const WIDEST_LAST_STEP = 2;

/** hunalign leaves out its ladder's last rung, so the sentences after the one before it are the last bead. */
function withLastRung(beads: readonly StatedBead[], texts: Record<Role, Contents>): readonly StatedBead[] {
  const last = beads.at(-1);
  if (!last?.isStep) return beads;
  const [source, target] = ROLES.map((role) => {
    const named = sum(beads, (bead) => bead[role].length);
    return Array.from({ length: sentenceCount(texts[role]) - named }, (_, at) => named + at);
  });
  const width = Math.max(source.length, target.length);
  return width > 0 && width <= WIDEST_LAST_STEP
    ? [...beads, { ...last, source, target, startsDocument: false }]
    : beads;
}

/** A step covers a run of sentences on each side, so beads with gaps, or in crossed order, share one. */
export function statedSteps(file: string, read: readonly StatedBead[], texts: Record<Role, Contents>): StatedStep[] {
  const beads = withLastRung(read, texts);
  const runs = ROLES.map((role) => new SentenceRun(file, role, beads, texts[role]));
  const steps: StatedStep[] = [];
  let start = 0;
  for (const [at, bead] of beads.entries()) {
    for (const run of runs) run.add(bead);
    if (at + 1 < beads.length && runs.some((run) => run.awaitsMore())) continue;
    steps.push(stepOf(file, beads.slice(start, at + 1)));
    for (const run of runs) run.clear();
    start = at + 1;
  }
  return steps;
}

/** One side's sentences in the beads since the last step. */
class SentenceRun {
  /** Those that later beads name. */
  private readonly later = new Set<number>();
  private readonly documentStarts: Set<number>;
  private span = { low: Infinity, high: -Infinity, count: 0 };

  constructor(
    file: string,
    private readonly role: Role,
    beads: readonly StatedBead[],
    text: Contents,
  ) {
    this.documentStarts = new Set(firstSentences(text));
    for (const bead of beads) {
      for (const number of bead[role]) {
        if (this.later.has(number)) throw mismatch(file, bead.line, `${role} sentence ${number} is named twice`);
        this.later.add(number);
      }
    }
  }

  add(bead: StatedBead): void {
    for (const number of bead[this.role]) {
      const { low, high, count } = this.span;
      this.span = { low: Math.min(low, number), high: Math.max(high, number), count: count + 1 };
      this.later.delete(number);
    }
  }

  awaitsMore(): boolean {
    const { low, high, count } = this.span;
    return high - low >= count || (this.later.has(low - 1) && !this.documentStarts.has(low));
  }

  clear(): void {
    this.span = { low: Infinity, high: -Infinity, count: 0 };
  }
}

function stepOf(file: string, beads: readonly StatedBead[]): StatedStep {
  const [{ line, startsDocument }] = beads;
  const [source, target] = ROLES.map((role) => {
    const numbers = beads.flatMap((bead) => bead[role]).sort((a, b) => a - b);
    const gap = numbers.findIndex((number, at) => number !== numbers[0] + at);
    if (gap >= 0) throw mismatch(file, line, `no bead names ${role} sentence ${numbers[0] + gap}`);
    return numbers;
  });
  const first = { source: source.at(0), target: target.at(0) };
  const step = { source: source.length, target: target.length, first, line, startsDocument };
  if (beads.length === 1) return step;
  const from = (base: number, numbers: readonly number[]): number[] =>
    numbers.map((number) => number - base).sort((a, b) => a - b);
  const groups = beads.map((bead) => ({ source: from(source[0], bead.source), target: from(target[0], bead.target) }));
  return { ...step, groups };
}

function mismatch(file: string, line: number | undefined, cause: string): AntecedeError {
  return new AntecedeError('MISMATCH', cause, { file, line, hint: HINT });
}

/** The number in its file of each document's first sentence. */
export function firstSentences({ outlines }: Contents): number[] {
  let total = 0;
  return outlines.map(({ size }) => {
    total += size;
    return total - size;
  });
}

/** Shares a file's beads out among the document pairs, and checks that they cover them exactly. */
export function stepsByDocument(
  file: string,
  steps: readonly StatedStep[],
  texts: Record<Role, Contents>,
  matches: readonly DocumentMatch[],
): Map<DocumentMatch, Step[]> {
  const firsts = { source: firstSentences(texts.source), target: firstSentences(texts.target) };
  let next = 0;
  const documents = matches.map((match): [DocumentMatch, Step[]] => {
    const done = { source: 0, target: 0 };
    const left = (role: Role): number => texts[role].outlines[match[role]].size - done[role];
    const name = (role: Role): string => documentName(texts[role], match[role]);
    const start = next;
    while (left('source') + left('target') > 0) {
      const step = steps.at(next++);
      if (!step) throw mismatch(file, steps.at(-1)?.line, `the beads end before ${name('target')} does`);
      for (const role of ROLES.filter((role) => step[role] > 0)) {
        const expected = firsts[role][match[role]] + done[role];
        if (step[role] > left(role))
          throw mismatch(file, step.line, `the bead runs past the end of ${role} ${name(role)}`);
        if (step.first[role] !== expected) {
          throw mismatch(file, step.line, `found ${role} sentence ${step.first[role]} where ${expected} should come`);
        }
        done[role] += step[role];
      }
    }
    return [match, steps.slice(start, next)];
  });
  if (next < steps.length) throw mismatch(file, steps[next].line, 'the bead lies past the last sentence');
  return new Map(documents);
}
