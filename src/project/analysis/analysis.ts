import { compareMentions, isZero } from '../../document/coreference.ts';
import type { Document, Mention } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { mentionType } from '../../languages/classify-mention.ts';
import type { MentionType } from '../../languages/mention-type.ts';
import type { MatchMode } from '../../score/matching.ts';
import { anaphoraLinks } from '../../score/metrics/anaphora.ts';
import type { ScoredMention } from '../../score/side.ts';
import { isPlaced, type Projection } from '../outcome.ts';
import { factorOfMissingLink, factorOfWrongLink } from './charging.ts';
import { compareWithGold } from './comparison.ts';
import { type AnalysisCounts, type Factor, lengthBand, type RowCounts, zeroCounts } from './counts.ts';

/** A gold link that is missing or a projected link that is wrong, with the one factor that caused it. */
export interface ChargedLink {
  kind: 'missing' | 'wrong';
  factor: Factor;
  type: MentionType;
  /** The anaphor and its direct antecedents: gold mentions for a missing link, projected ones for a wrong link. */
  mention: Mention;
  antecedents: Mention[];
}

/** A mention that lowers Aligned, Match R (both gold) or Match P (projected), under the type that the tables count it. */
export interface UnmatchedMention {
  kind: 'unaligned' | 'missed' | 'spurious';
  type: MentionType;
  mention: Mention;
}

export interface Analysis {
  counts: AnalysisCounts;
  errors: ChargedLink[];
  unmatched: UnmatchedMention[];
  /** The gold has no heads, so both sides got theirs from one rule. */
  inferredHeads: boolean;
}

export interface AnalysisSettings {
  /** Default: `head`. */
  match?: MatchMode;
  /** The method projects no spans, so a projected mention that matches nothing has its source's length. */
  headsOnly?: boolean;
}

/** Novák's factor analysis (section 6) of one projected document. `gold` is the target that was projected onto. */
export function analyzeProjection(projection: Projection, gold: Document, settings: AnalysisSettings = {}): Analysis {
  const { matching, inferredHeads, original } = compareWithGold(gold, projection.target, settings.match ?? 'head');
  const links = anaphoraLinks(matching);
  const isAligned = alignmentTest(projection);
  const sources = settings.headsOnly ? sourcesOf(projection) : undefined;
  const counts = zeroCounts();
  const errors: ChargedLink[] = [];
  const unmatched: UnmatchedMention[] = [];

  const rowsOf = (type: MentionType, measured: Mention): RowCounts[] => [
    counts.total,
    counts.types[type],
    counts.lengths[lengthBand(wordCount(measured))],
  ];
  const report = (link: Pick<ChargedLink, 'kind' | 'factor' | 'type'>, anaphor: ScoredMention): void => {
    const antecedents = (link.kind === 'missing' ? links.key : links.response).get(anaphor) ?? [];
    errors.push({
      ...link,
      mention: original(anaphor.mention),
      antecedents: antecedents.map(({ mention }) => original(mention)),
    });
  };

  for (const key of matching.key.mentions) {
    const type = mentionType(gold, key.mention);
    const isMissing = links.key.has(key) && !links.correct.has(key);
    const factor = isMissing ? factorOfMissingLink(key, links, isAligned) : undefined;
    if (factor) report({ kind: 'missing', factor, type }, key);
    if (!key.partner)
      unmatched.push({ kind: isAligned(key) ? 'missed' : 'unaligned', type, mention: original(key.mention) });
    for (const row of rowsOf(type, key.mention)) {
      row.mentions++;
      if (isAligned(key)) row.matching.key++;
      if (key.partner) row.matching.recalled++;
      if (links.key.has(key)) row.anaphora.key++;
      if (links.correct.has(key)) row.anaphora.recalled++;
      if (factor) row.errors.missing[factor]++;
    }
  }
  for (const response of matching.response.mentions) {
    // A matched mention counts in the rows of its gold partner, so that a correct link is in one row only.
    const truth = response.partner?.mention;
    const type = truth ? mentionType(gold, truth) : mentionType(projection.target, response.mention);
    const isWrong = links.response.has(response) && !links.correct.has(response);
    const factor = isWrong ? factorOfWrongLink(response, links) : undefined;
    if (factor) report({ kind: 'wrong', factor, type }, response);
    if (!truth) unmatched.push({ kind: 'spurious', type, mention: original(response.mention) });
    for (const row of rowsOf(type, truth ?? sources?.get(original(response.mention)) ?? response.mention)) {
      row.matching.response++;
      if (truth) row.matching.precise++;
      if (links.response.has(response)) row.anaphora.response++;
      if (links.correct.has(response)) row.anaphora.precise++;
      if (factor) row.errors.wrong[factor]++;
    }
  }
  errors.sort((a, b) => compareMentions(a.mention, b.mention));
  return { counts, errors, unmatched, inferredHeads };
}

/** A gold mention is aligned if its head is, or if the method reached it all the same. */
function alignmentTest({ pairs }: Projection): (gold: ScoredMention) => boolean {
  const aligned = new Set(
    pairs.flatMap(({ beads }) => beads.flatMap(({ links }) => links.map(({ target }) => target))),
  );
  return ({ mention, partner }) => partner !== undefined || aligned.has(mention.head);
}

function sourcesOf({ outcomes }: Projection): Map<Mention, Mention> {
  return new Map(
    outcomes.filter(isPlaced).flatMap(({ counterparts, mention }) => counterparts.map((placed) => [placed, mention])),
  );
}

function wordCount(mention: Mention): number {
  return isZero(mention) ? 0 : mention.nodes.filter((node) => !isEmptyNode(node)).length;
}
