import type { Antecede } from '../../../src/pipeline/antecede.ts';
import type { ResolvedEntity, ResolvedText } from '../../../src/pipeline/results/types.ts';
import { maxBy } from '../../../src/support/collections.ts';
import { type Case, generatedCases, type Mark } from './cases.ts';

/** In characters. A clitic may stand between a zero and its verb. */
const ZERO_REACH = 4;

/** The entity of the mention that covers most of the mark, and little else. */
function entityAt(mark: Mark, { entities }: ResolvedText): ResolvedEntity | undefined {
  const overlapOf = ({ start, end }) => {
    if (mark.entity.startsWith('∅'))
      return Number(start === end && start >= mark.start - ZERO_REACH && end <= mark.end + 1);
    const shared = Math.min(end, mark.end) - Math.max(start, mark.start);
    // A relative clause or an apposition may follow.
    return start === mark.start && end > mark.end
      ? 0.6
      : shared / (Math.max(end, mark.end) - Math.min(start, mark.start));
  };
  const found = entities.flatMap((entity) =>
    entity.mentions.map((mention) => ({ entity, overlap: overlapOf(mention) })),
  );
  const best = maxBy(found, ({ overlap }) => overlap);
  return best?.overlap > 0.5 ? best.entity : undefined;
}

/** Whether each marked mention is in the entity of its letter, and in no other's. */
export function passes({ marks }: Case, resolved: ResolvedText): boolean {
  const found = marks.map((mark) => ({ letters: mark.entity.replace('∅', ''), entity: entityAt(mark, resolved) }));
  const entityOf = (letter: string) => found.find(({ letters }) => letters === letter).entity;
  const plain = found.filter(({ letters }) => letters.length === 1);
  return found.every(({ letters, entity }) => {
    if (letters.startsWith('!')) return entity === undefined || entity !== entityOf(letters[1]);
    if (letters.includes('+')) {
      const parts = letters.split('+').map((letter) => entityOf(letter)?.id);
      return entity?.splitAntecedents?.length === 2 && parts.every((id) => entity.splitAntecedents.includes(id));
    }
    const isSame = (other) => entity !== undefined && other.entity === entity;
    const own = plain.filter((other) => other.letters === letters);
    return (own.length === 1 || own.every(isSame)) && plain.every((other) => own.includes(other) || !isSame(other));
  });
}

export type JudgedCase = Case & { passed: boolean };

export async function judgeCases(antecede: Antecede): Promise<JudgedCase[]> {
  const judged = [];
  for (const one of generatedCases())
    judged.push({ ...one, passed: passes(one, await antecede.resolve(one.text, { lang: one.language })) });
  return judged;
}
