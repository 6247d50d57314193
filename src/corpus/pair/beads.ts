import type { Step } from '../../align/sentences/profile.ts';
import type { Bead, DocumentPair, SentenceRange } from '../../document/alignment.ts';
import type { Document } from '../../document/model.ts';
import { segmentRanges } from '../../document/segments.ts';
import { ROLES, type Role } from '../read/surveyed-text.ts';

/** Sentences that translate each other, by their numbers. A Pharaoh file has one line for them. */
export type SentenceGroup = Record<Role, readonly number[]>;

interface Grouped {
  /** Set where it stands for several stated beads that have gaps or cross. They count from its first sentences. */
  groups?: readonly SentenceGroup[];
}

export type GroupedStep = Step & Grouped;
export type GroupedBead = Bead & Grouped;

/** Two documents whose beads have no links yet. */
export interface UnlinkedPair extends DocumentPair {
  beads: readonly GroupedBead[];
}

export function beadsOf(steps: readonly GroupedStep[]): GroupedBead[] {
  let [row, column] = [0, 0];
  return steps.map(({ groups, ...step }) => {
    const source = { start: row, end: row + step.source };
    const target = { start: column, end: column + step.target };
    [row, column] = [source.end, target.end];
    const bead = { source, target, links: [], alternatives: [] };
    return groups ? { ...bead, groups } : bead;
  });
}

/** Steps count segments, which pair the texts. These beads count the sentences inside them. */
export function sentenceBeads(steps: readonly GroupedStep[], documents: Record<Role, Document>): GroupedBead[] {
  const [source, target] = ROLES.map((role) => {
    const ranges = segmentRanges(documents[role]);
    const firstOf = (segment: number): number => ranges[segment]?.start ?? documents[role].sentences.length;
    return {
      range: ({ start, end }: SentenceRange) => ({ start: firstOf(start), end: firstOf(end) }),
      group: (segments: readonly number[], { start }: SentenceRange) =>
        segments.flatMap((at) => indexesIn(ranges[start + at])).map((index) => index - firstOf(start)),
    };
  });
  return beadsOf(steps).map(({ groups, ...bead }) => ({
    ...bead,
    source: source.range(bead.source),
    target: target.range(bead.target),
    ...(groups && {
      groups: groups.map((group) => ({
        source: source.group(group.source, bead.source),
        target: target.group(group.target, bead.target),
      })),
    }),
  }));
}

/** The bead's sentences by their indexes in the documents: as one group, unless a file stated several. */
export function groupsOf({ source, target, groups }: GroupedBead): SentenceGroup[] {
  if (!groups) return [{ source: indexesIn(source), target: indexesIn(target) }];
  return groups.map((group) => shifted(group, source.start, target.start));
}

export function shifted({ source, target }: SentenceGroup, bySource: number, byTarget: number): SentenceGroup {
  return { source: source.map((index) => index + bySource), target: target.map((index) => index + byTarget) };
}

function indexesIn({ start, end }: SentenceRange): number[] {
  return end - start === 1 ? [start] : Array.from({ length: end - start }, (_, at) => start + at);
}

/** The words of these sentences, one after another. */
export function joinedWords<Word>(
  indexes: readonly number[],
  wordsAt: (index: number) => readonly Word[],
): readonly Word[] {
  return indexes.length === 1 ? wordsAt(indexes[0]) : indexes.flatMap(wordsAt);
}
