import { basename } from 'node:path';
import { mentionsOf, mentionText } from '../../document/coreference.ts';
import type { Document, Mention } from '../../document/model.ts';
import { mentionType } from '../../languages/classify-mention.ts';
import { withInferredHeads } from '../../languages/heads.ts';
import type { ChargedLink } from '../../project/analysis/analysis.ts';
import type { CorrectedProjection } from '../../project/corrections/apply.ts';
import { checksumOf, originNames } from '../../project/corrections/names.ts';
import { isPlaced } from '../../project/outcome.ts';
import { linkedEntities } from '../../score/coreferential.ts';
import { packed } from './page.ts';
import { chainsOf } from './projection-chains.ts';
import type { ReportHeader, ReportPart, Role, ShownMention } from './projection-data.ts';
import { RowLayout } from './projection-rows.ts';
import type { DraftPage } from './report-file.ts';

/** The page draws the first part while it unpacks the others. */
const ROWS_IN_PART = 2000;
const CONFIDENCE_DIGITS = 2;

interface Gold {
  document: Document;
  errors: readonly ChargedLink[];
}

/** Gathers projected documents for the side-by-side page, and holds them compressed. */
export class ProjectionReport {
  private readonly parts: string[] = [];
  private open: ReportPart = { documents: [], rows: [], mentions: [] };
  private readonly counts = { documents: 0, rows: 0, mentions: 0 };

  constructor(
    private readonly sources: readonly string[],
    private readonly target: string,
    private readonly draft: DraftPage,
  ) {}

  add(projection: CorrectedProjection, gold?: Gold): void {
    const { target, pairs, corrected } = projection;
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
    noteErrors(gold?.errors ?? [], shown);

    const corrections = [...(corrected?.corrections ?? [])];
    const id = target.id || pairs[0].source.id;
    this.open.documents.push({ number: target.index + 1, id, checksum: checksumOf(target), corrections, chains });
    this.addRows(layout, [...shown.values()]);
  }

  /** The page gets the files' names without their folders, since it may be passed on. */
  write(header: Pick<ReportHeader, 'signature' | 'figures'>): Promise<void> {
    const [sources, target] = [this.sources.map((file) => basename(file)), basename(this.target)];
    return this.draft({
      kind: 'projection',
      title: `${sources.join(', ')} → ${target}`,
      parts: [packed({ ...header, sources, target }), ...this.parts, packed(this.open)],
    });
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

function noteOutcomes(projection: CorrectedProjection, shown: ReadonlyMap<Mention, ShownMention>): void {
  const origins = originNames(projection);
  for (const outcome of projection.outcomes) {
    const source = shown.get(outcome.mention);
    if (!source) continue;
    Object.assign(source, { reason: outcome.reason, origin: origins.get(outcome.mention) });
    if (!isPlaced(outcome)) continue;
    const confidence = Number(outcome.confidence.toFixed(CONFIDENCE_DIGITS));
    for (const counterpart of outcome.counterparts.flatMap((mention) => shown.get(mention) ?? [])) {
      source.partners.push(counterpart.id);
      counterpart.partners.push(source.id);
      Object.assign(counterpart, { reason: outcome.reason, confidence });
    }
  }
  for (const mention of projection.corrected?.mentions ?? []) {
    Object.assign(shown.get(mention) ?? {}, { reason: 'corrected', confidence: 1 });
  }
}

function noteErrors(errors: readonly ChargedLink[], shown: ReadonlyMap<Mention, ShownMention>): void {
  for (const { mention, kind, factor, type, antecedents } of errors) {
    // It takes the type that the tables count it under.
    const error = { kind, factor, antecedent: antecedents.map(mentionText).join(' + ') };
    Object.assign(shown.get(mention) ?? {}, { type, error });
  }
}
