import { type Correction, type DocumentCorrections, NEW_ENTITY, type Span } from '../../project/corrections/format.ts';
import { lastNewEntity } from '../../project/corrections/merge.ts';
import type { ReportDocument, ShownMention } from '../../report/html/projection-data.ts';
import { append } from '../../support/collections.ts';
import { type Corpus, nodeIdsOf } from './corpus.ts';
import { isInOutput } from './draft.ts';

// Edits speak of this page's rows and numbers. Corrections say the same of the text itself, and outlive the page.

/** Successive edits of one mention make one correction. */
export function finalEdits(edits: readonly ShownMention[]): ShownMention[] {
  return edits.filter((edit, at) => edit.id !== edits[at + 1]?.id);
}

/** Each document's corrections: those that the run applied, and then the edits. */
export function correctionsOf(corpus: Corpus, edits: readonly ShownMention[]): DocumentCorrections[] {
  const made = new Map<ReportDocument, Correction[]>();
  const latest = new Map<number, ShownMention>();
  for (const edit of finalEdits(edits)) {
    const correction = correctionOf(corpus, latest.get(edit.id) ?? corpus.mentionById.get(edit.id), edit);
    if (correction.remove || correction.add) append(made, corpus.documentOf(edit.row), correction);
    latest.set(edit.id, edit);
  }
  return corpus.documents
    .filter((document) => made.has(document) || document.corrections.length > 0)
    .map((document) => {
      const { number, id, checksum } = document;
      const corrections = [...document.corrections, ...(made.get(document) ?? [])];
      const named = new Set(corrections.map(({ add }) => add?.entity));
      const entities = Object.fromEntries(Object.entries(document.entities).filter(([name]) => named.has(name)));
      return { number, id, checksum, entities, corrections };
    });
}

function correctionOf(corpus: Corpus, before: ShownMention | undefined, after: ShownMention): Correction {
  const remove = before && isInOutput(before) ? spanOf(corpus, before) : undefined;
  if (!isInOutput(after)) return { remove };
  const add = { ...spanOf(corpus, after), entity: chainName(corpus.documentOf(after.row), after.chain) };
  return { remove, add, origin: remove ? undefined : corpus.mentionById.get(after.partners[0])?.origin };
}

function spanOf(corpus: Corpus, mention: ShownMention): Span {
  const passage = corpus.passageOf(mention);
  const ids = nodeIdsOf(passage);
  const nodes = mention.places.map((place) => ids[place - passage.start]).join(' ');
  return { sentence: passage.number, nodes, text: corpus.textOf(mention) };
}

/** Chains that the page made are numbered after the document's own, and named after its last `new:N`. */
function chainName({ chains }: ReportDocument, chain: number): string {
  if (chain < chains.length) return chains[chain].name;
  return `${NEW_ENTITY}${lastNewEntity(chains.map(({ name }) => name)) + chain - chains.length + 1}`;
}

export function chainNamed({ chains }: ReportDocument, name: string): number | undefined {
  const names = chains.map((chain) => chain.name);
  const beyond = lastNewEntity([name]) - lastNewEntity(names);
  if (names.includes(name)) return names.indexOf(name);
  return beyond > 0 ? chains.length + beyond - 1 : undefined;
}
