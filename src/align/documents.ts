import type { Outline } from '../document/slice.ts';
import { groupBy } from '../support/collections.ts';
import { AntecedeError } from '../support/errors.ts';
import { counted } from '../support/reporter.ts';

/** A file's documents, without their content. */
export interface Contents {
  path: string;
  outlines: readonly (Outline & { line?: number })[];
}

export function documentName({ outlines }: Contents, index: number): string {
  return `document ${outlines[index].id || index + 1}`;
}

/**
 * For each target document, the index of its source document: by id, or by order where no ids match and
 * the counts agree. With `partialTarget`, source documents may be left over.
 */
export function pairDocuments(source: Contents, target: Contents, partialTarget = false): number[] {
  const byId = groupBy([...source.outlines.keys()].reverse(), (index) => source.outlines[index].id);
  if (!target.outlines.some(({ id }) => id !== '' && byId.has(id))) {
    if (source.outlines.length === target.outlines.length) return [...source.outlines.keys()];
    const empty = [target, source].find(({ outlines }) => outlines.length === 0);
    if (!empty) throw noCommonIds(source, target);
    const hint = 'check the path, and the step that should have written the file';
    throw new AntecedeError('MISMATCH', 'the file has no sentences', { file: empty.path, hint });
  }
  const partners = target.outlines.map(({ id }) => byId.get(id)?.pop() ?? -1);
  const targetOrphans = [...partners.keys()].filter((index) => partners[index] < 0);
  const sourceOrphans = partialTarget ? [] : [...byId.values()].flat().sort((a, b) => a - b);
  if (targetOrphans.length > 0) throw unmatched(target, targetOrphans, source, sourceOrphans);
  if (sourceOrphans.length > 0) throw unmatched(source, sourceOrphans, target, []);
  return partners;
}

function unmatched(own: Contents, orphans: number[], other: Contents, otherOrphans: number[]): AntecedeError {
  const more = orphans.length > 1 ? `, nor have ${orphans.length - 1} more` : '';
  const spare = otherOrphans.length > 0 ? `; there, ${documentName(other, otherOrphans[0])} is left over` : '';
  const cause = `${documentName(own, orphans[0])} has no counterpart in ${other.path}${more}${spare}`;
  return new AntecedeError('MISMATCH', cause, {
    file: own.path,
    line: own.outlines[orphans[0]].line,
    hint: 'give a document and its translation the same id, or take out the one that has no counterpart',
  });
}

function noCommonIds(source: Contents, target: Contents): AntecedeError {
  const describe = ({ outlines }: Contents): string =>
    counted(outlines.length, 'document') + (outlines[0]?.id ? ` (the first is ${outlines[0].id})` : '');
  const cause = `it has ${describe(target)} and ${source.path} has ${describe(source)}, and no ids match`;
  return new AntecedeError('MISMATCH', cause, {
    file: target.path,
    hint: 'give a document and its translation the same id: `# newdoc id` in CoNLL-U, --target-docs for plain text',
  });
}
