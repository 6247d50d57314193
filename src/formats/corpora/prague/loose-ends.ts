import { readTextChunks } from '../../../support/input.ts';
import type { Faults } from '../../syntax/faults.ts';
import type { Reference } from './coreference-links.ts';

/**
 * References that were not found where they should lead. A streaming reader cannot tell whether they lead elsewhere
 * in the file or nowhere, so one more pass over the file settles that, in the rare case that there are any.
 */
export class LooseEnds {
  private readonly references: (Reference & { warning?: string })[] = [];

  constructor(private readonly faults: Faults) {}

  /** `warning` is given if the id does exist. */
  add(reference: Reference, warning?: string): void {
    // A copy, since a slice would keep its whole chunk of the file in memory.
    this.references.push(structuredClone({ ...reference, warning }));
  }

  addAntecedent(reference: Reference): void {
    this.add(reference, `left out the link to ${reference.id}, which is no t-node of this document`);
  }

  /** Fails on the first reference to an id that `file` does not have. */
  async settle(file: string = this.faults.file): Promise<void> {
    if (this.references.length === 0) return;
    const missing = new Set(this.references.map(({ id }) => id));
    for await (const chunk of readTextChunks(file)) {
      for (const [, id] of chunk.matchAll(/\bid\s*=\s*["']([^"']*)/g)) missing.delete(id);
    }
    for (const { id, line, warning } of this.references) {
      if (missing.has(id)) {
        const cause = `the reference to ${id || 'an empty id'} is dangling: no node has that id`;
        throw this.faults.error(line, cause, 'correct the id, or remove the reference');
      }
      if (warning) this.faults.warn(line, warning);
    }
  }
}
