import { type Contents, documentName } from '../align/documents.ts';
import type { Step } from '../align/sentences/profile.ts';
import { readBeads } from '../formats/beads.ts';
import { AntecedeError } from '../support/errors.ts';

export interface StatedStep extends Step {
  /** The numbers of its first sentences in their files. */
  first: { source: number | undefined; target: number | undefined };
  line: number;
  startsDocument: boolean;
}

const ROLES = ['source', 'target'] as const;
const HINT =
  'name every sentence once and in order, counting from 0 through the whole file; --save-sentence-alignment writes an example';

export async function readStatedSteps(file: string): Promise<StatedStep[]> {
  const steps: StatedStep[] = [];
  for await (const { source, target, line, startsDocument } of readBeads(file)) {
    if ([source, target].some((numbers) => numbers.some((number, at) => number !== numbers[0] + at))) {
      throw new AntecedeError('BAD_FORMAT', 'the sentences of a bead must follow each other', {
        file,
        line,
        hint: HINT,
      });
    }
    const first = { source: source.at(0), target: target.at(0) };
    steps.push({ source: source.length, target: target.length, first, line, startsDocument });
  }
  return steps;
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
  sides: Record<'source' | 'target', Contents>,
  partners: readonly number[],
): Step[][] {
  const mismatch = (line: number | undefined, cause: string): AntecedeError =>
    new AntecedeError('MISMATCH', cause, { file, line, hint: HINT });
  const firsts = { source: firstSentences(sides.source), target: firstSentences(sides.target) };
  let next = 0;
  const documents = partners.map((partner, index) => {
    const place = { source: partner, target: index };
    const done = { source: 0, target: 0 };
    const left = (role: 'source' | 'target'): number => sides[role].outlines[place[role]].size - done[role];
    const start = next;
    while (left('source') + left('target') > 0) {
      const step = steps.at(next++);
      if (!step) throw mismatch(steps.at(-1)?.line, `the beads end before ${documentName(sides.target, index)} does`);
      for (const role of ROLES.filter((role) => step[role] > 0)) {
        const expected = firsts[role][place[role]] + done[role];
        if (step[role] > left(role)) {
          throw mismatch(step.line, `the bead runs past the end of ${role} ${documentName(sides[role], place[role])}`);
        }
        if (step.first[role] !== expected) {
          throw mismatch(step.line, `found ${role} sentence ${step.first[role]} where ${expected} should come`);
        }
        done[role] += step[role];
      }
    }
    return steps.slice(start, next);
  });
  if (next < steps.length) throw mismatch(steps[next].line, 'the bead lies past the last sentence');
  return documents;
}
