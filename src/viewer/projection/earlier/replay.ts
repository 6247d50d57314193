import type { Correction, DocumentCorrections, Span } from '../../../project/corrections/format.ts';
import { continuation } from '../../../project/corrections/merge.ts';
import type { ReportDocument, ShownMention } from '../../../report/html/projection-data.ts';
import { type Corpus, nodeIdsOf } from '../corpus.ts';
import { chainNamed, correctionsOf } from '../corrections.ts';
import { Draft, isInOutput } from '../draft.ts';
import { rejected, relocated } from '../edits.ts';

/** Earlier work, as edits of this page. */
export interface Replay {
  edits: ShownMention[];
  /** How many of its corrections have no place here. */
  misfits: number;
}

type Location = Pick<ShownMention, 'row' | 'passage' | 'places'>;

/** What another page's corrections add to a draft. `isSameFile` tells a changed document from another text's. */
export function replayed(given: Draft, documents: readonly DocumentCorrections[], isSameFile: boolean): Replay {
  const { corpus } = given;
  const draft = new Draft(corpus, given.edits);
  const own = new Map(correctionsOf(corpus, draft.edits).map(({ number, corrections }) => [number, corrections]));
  const shown = new Map(corpus.documents.map((document) => [document.number, document]));
  let misfits = 0;
  for (const { number, id, checksum, entities = {}, corrections } of documents) {
    const document = shown.get(number);
    if (document?.checksum !== checksum) {
      if (isSameFile && document?.id === id) misfits += corrections.length;
      continue;
    }
    const locate = locator(corpus, document);
    for (const correction of continuation(own.get(number) ?? [], corrections).corrections) {
      const name = correction.add?.entity ?? '';
      const chain = entities[name] === document.entities[name] ? chainNamed(document, name) : undefined;
      const edit = editOf(draft, correction, chain, locate);
      if (edit) draft.push(edit);
      // A rejected mention that is no longer projected needs nothing.
      else if (correction.add) misfits++;
    }
  }
  return { edits: draft.edits.slice(given.edits.length), misfits };
}

function locator(corpus: Corpus, document: ReportDocument): (span?: Span) => Location | undefined {
  const sentences = new Map<number, Omit<Location, 'places'>>();
  const index = corpus.documents.indexOf(document);
  for (let row = corpus.firstRows[index]; corpus.rows[row]?.document === index; row++) {
    for (const [passage, { role, number }] of corpus.rows[row].passages.entries()) {
      if (role === 'target') sentences.set(number, { row, passage });
    }
  }
  return (span) => {
    const sentence = span && sentences.get(span.sentence);
    if (!sentence) return undefined;
    const passage = corpus.passageOf(sentence);
    const positions = span.nodes.split(' ').map((id) => nodeIdsOf(passage).indexOf(id));
    return positions.includes(-1) ? undefined : { ...sentence, places: positions.map((at) => passage.start + at) };
  };
}

function editOf(
  draft: Draft,
  { remove, add, origin }: Correction,
  chain: number | undefined,
  locate: (span?: Span) => Location | undefined,
): ShownMention | undefined {
  const [from, to] = [locate(remove), locate(add)];
  const mentionAt = (at?: Location): ShownMention | undefined =>
    at && draft.inRow(at.row).find((mention) => isInOutput(mention) && `${mention.places}` === `${at.places}`);
  const old = mentionAt(from);
  if (!add) return old && rejected(old);
  if (!to || chain === undefined) return undefined;
  const neighbours = draft.inRow(to.row);
  // The projection may have changed since, and put the mention elsewhere.
  const isItsSuccessor = (mention: ShownMention): boolean =>
    isInOutput(mention) && mention.chain === chain && mention.places.some((place) => from?.places.includes(place));
  const source = neighbours.find((mention) => origin !== undefined && mention.origin === origin);
  const fresh = {
    id: draft.freeId(),
    role: 'target' as const,
    type: source?.type,
    partners: source ? [source.id] : [],
  };
  return relocated(draft, { ...(old ?? mentionAt(to) ?? neighbours.find(isItsSuccessor) ?? fresh), ...to, chain });
}
