import type { Bead } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import type { AgreementTable } from '../languages/agreement-table.ts';
import type { Examination } from './examine.ts';
import type { Conflict } from './finding.ts';

/** A pair of documents with the trees of both, and the table of the translation's language. */
export interface ParsedPair extends Examination {
  trees: NonNullable<Examination['trees']>;
  table: AgreementTable;
}

/** What a check finds, in words of the documents. `run.ts` gives it its places, which makes it a finding. */
export interface Suspicion {
  bead: Bead;
  /** The first and the last word to blame, or the word after which something is missing. Else the bead's start. */
  words?: readonly Node[];
  after?: Node;
  probability: number;
  reason: string;
  conflicts: readonly { side: Conflict['side']; words: readonly Node[] }[];
  /** The new form of each word that must change. */
  forms?: ReadonlyMap<Node, string>;
  safe?: boolean;
}

export function quoted(...words: readonly Node[]): string {
  return `"${words.map(({ form }) => form).join(' ')}"`;
}
