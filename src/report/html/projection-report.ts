import { basename } from 'node:path';
import { mentionsOf, mentionText } from '../../document/coreference.ts';
import type { Document, Mention } from '../../document/model.ts';
import { mentionType } from '../../languages/classify-mention.ts';
import { withInferredHeads } from '../../languages/heads.ts';
import type { ChargedLink, UnmatchedMention } from '../../project/analysis/analysis.ts';
import type { CorrectedProjection } from '../../project/corrections/apply.ts';
import type { DocumentCorrections } from '../../project/corrections/format.ts';
import { originNames } from '../../project/corrections/names.ts';
import { namesOf } from '../../project/corrections/outline.ts';
import { isPlaced, type Projection, placementOf } from '../../project/outcome.ts';
import { canTakeZeros } from '../../project/zeros/factory.ts';
import { linkedEntities } from '../../score/coreferential.ts';
import { jobOf, packed } from './page.ts';
import { chainsOf } from './projection-chains.ts';
import type { ReportDocument, ReportHeader, ReportPart, Role, ShownMention } from './projection-data.ts';
import { RowLayout } from './projection-rows.ts';
import type { DraftPage } from './report-file.ts';
import { resolverDoubts } from './resolver-doubts.ts';

/** The page draws the first part while it unpacks the others. */
const ROWS_IN_PART = 2000;
const CONFIDENCE_DIGITS = 2;

interface Gold {
  document: Document;
  errors: readonly ChargedLink[];
  unmatched: readonly UnmatchedMention[];
}

type Applied = ReportDocument['corrected'][string];

interface Closing extends Pick<ReportHeader, 'signature' | 'figures'> {
  /** All that the run was given. */
  corrections?: readonly DocumentCorrections[];
}

const COREFERENCE_ORIGINS = { given: 'given', learned: 'resolved', rules: 'resolved by rules' };

/** Gathers documents for the side-by-side page, and holds them compressed. A resolved text has no `sources`. */
export class ProjectionReport {
  private readonly parts: string[] = [];
  private open: ReportPart = { documents: [], rows: [], mentions: [] };
  private readonly counts = { documents: 0, rows: 0, mentions: 0 };
  private readonly applied: DocumentCorrections[] = [];
  private readonly documentNumbers = new Set<number>();
  /** For each source, or else for the text. */
  private readonly coreference: Set<string>[] = [];

  constructor(
    private readonly sources: readonly string[],
    private readonly target: string,
    private readonly draft: DraftPage,
  ) {}

  add(result: CorrectedProjection, gold?: Gold): void {
    const projection = result.corrected?.before ?? result;
    const { target, pairs } = projection;
    const goldText = gold && linkedPart(gold.document, target.language);
    const layout = new RowLayout(projection, this.counts.documents++, goldText?.text);
    const { chains, chainOf } = chainsOf(projection, goldText?.text);
    const shown = new Map<Mention, ShownMention>();
    const show = (text: Document, role: Role, keyOf = (mention: Mention): Mention => mention): void => {
      for (const entity of text.entities) {
        for (const mention of entity.mentions) {
          const { row, passage, places } = layout.locate(text, mention.nodes);
          const [chain, type] = [chainOf.get(entity) as number, mentionType(text, mention)];
          const id = this.counts.mentions++;
          shown.set(keyOf(mention), {
            id,
            role,
            row: this.counts.rows + row,
            passage,
            places,
            chain,
            type,
            partners: [],
          });
        }
      }
    };
    for (const { source } of pairs) show(source, 'source');
    show(target, 'target');
    if (goldText) show(goldText.text, 'gold', goldText.original);
    noteOutcomes(projection, shown);
    const corrected = correctedMentions(result);
    if (gold) noteErrors(gold, (mention) => shown.get(mention) ?? corrected.get(mention)?.facts);
    this.noteCoreferenceOrigins(projection);

    const [number, id] = [target.index + 1, target.id || (pairs[0]?.source.id ?? '')];
    const { earlier, respelled, ...names } = { number, id, ...namesOf(projection) };
    this.open.documents.push({
      ...{ ...names, earlier, respelled, chains, takesZeros: canTakeZeros(target) },
      corrected: Object.fromEntries([...corrected.values()].map(({ id, ...applied }) => [id, applied])),
    });
    if (result.corrected) this.applied.push({ ...names, corrections: [...result.corrected.corrections] });
    this.documentNumbers.add(number);
    this.addRows(layout, [...shown.values()]);
  }

  /** Adds a resolved text, or what `Corrector.correctResolved` made of one. */
  addResolved(text: Document | CorrectedProjection): void {
    this.add('pairs' in text ? text : { target: text, pairs: [], outcomes: [] });
  }

  /** The page gets the files' names without their folders, since it may be passed on. */
  write({ corrections = [], ...closing }: Closing): Promise<void> {
    const [sources, target] = [this.sources.map((file) => basename(file)), basename(this.target)];
    const header: ReportHeader = {
      ...closing,
      sources,
      target,
      coreference: this.coreference.map((origins) => [...origins].join(' or ')),
      corrections: this.applied,
      otherCorrections: corrections.filter(({ number }) => !this.documentNumbers.has(number)),
    };
    return this.draft({
      kind: 'projection',
      job: jobOf([...this.sources, this.target]),
      title: sources.length > 0 ? `${sources.join(', ')} → ${target}` : target,
      parts: [packed(header), ...this.parts, packed(this.open)],
    });
  }

  private noteCoreferenceOrigins({ pairs, target }: Projection): void {
    const texts = pairs.length > 0 ? pairs.map(({ source }) => source) : [target];
    for (const [position, { resolution }] of texts.entries()) {
      this.coreference[position] ??= new Set();
      this.coreference[position].add(COREFERENCE_ORIGINS[resolution?.resolver ?? 'given']);
    }
  }

  private addRows({ rows }: RowLayout, mentions: ShownMention[]): void {
    mentions.sort((a, b) => a.row - b.row || a.passage - b.passage || a.places[0] - b.places[0]);
    let next = 0;
    for (const row of rows) {
      this.open.rows.push(row);
      while (mentions[next]?.row === this.counts.rows) this.open.mentions.push(mentions[next++]);
      this.counts.rows++;
      if (this.open.rows.length < ROWS_IN_PART) continue;
      this.parts.push(packed(this.open));
      this.open = { documents: [], rows: [], mentions: [] };
    }
  }
}

/** The gold as the analysis counts it: with heads, and without singletons. */
function linkedPart(gold: Document, language?: string): { text: Document; original(mention: Mention): Mention } {
  const withHeads = withInferredHeads(gold);
  const given = mentionsOf(gold);
  const originals = new Map(mentionsOf(withHeads).map((mention, at) => [mention, given[at]]));
  return {
    text: { ...withHeads, language: gold.language ?? language, entities: linkedEntities(withHeads) },
    original: (mention) => originals.get(mention) ?? mention,
  };
}

function noteOutcomes(projection: Projection, shown: ReadonlyMap<Mention, ShownMention>): void {
  const { pairs, target, outcomes, added = [] } = projection;
  const note = (mention: Mention, facts: Partial<ShownMention> & { confidence: number }): void => {
    const confidence = Number(facts.confidence.toFixed(CONFIDENCE_DIGITS));
    Object.assign(shown.get(mention) ?? {}, facts, { confidence });
  };
  const origins = originNames(projection);
  for (const outcome of outcomes) {
    const source = shown.get(outcome.mention);
    if (!source) continue;
    const isResolved = pairs[outcome.source].source.resolution && true;
    Object.assign(source, { reason: outcome.reason, origin: origins.get(outcome.mention), isResolved });
    if (!isPlaced(outcome)) continue;
    for (const mention of outcome.counterparts) {
      const counterpart = shown.get(mention);
      if (!counterpart) continue;
      source.partners.push(counterpart.id);
      counterpart.partners.push(source.id);
      const { reason, confidence, side = 'source' } = placementOf(outcome, mention);
      note(mention, { reason, confidence, side });
    }
  }
  for (const { mention, confidence } of added) note(mention, { reason: 'target-resolved', confidence, side: 'target' });
  if (pairs.length === 0) for (const [mention, doubts] of resolverDoubts(target)) note(mention, doubts);
}

function correctedMentions({ target, corrected }: CorrectedProjection): Map<Mention, Applied & { id: string }> {
  return new Map(
    corrected?.corrections.flatMap(({ id, time }) => {
      const mention = corrected.mentions.get(id);
      return mention ? [[mention, { id, time, facts: { type: mentionType(target, mention) } }]] : [];
    }),
  );
}

/** A mention takes the type that the tables count it under. */
function noteErrors({ errors, unmatched }: Gold, factsOf: (mention: Mention) => object | undefined): void {
  for (const { mention, kind, type } of unmatched) Object.assign(factsOf(mention) ?? {}, { type, unmatched: kind });
  for (const { mention, kind, factor, type, antecedents } of errors) {
    const error = { kind, factor, antecedent: antecedents.map(mentionText).join(' + ') };
    Object.assign(factsOf(mention) ?? {}, { type, error });
  }
}
