import { compareMentions, isZero } from '../document/coreference.ts';
import type { Document } from '../document/model.ts';
import { type Dependency, enhancedDependencies } from '../document/node.ts';
import { AntecedeError } from '../support/errors.ts';
import { bestPairs } from './assignment.ts';
import { EmptyNodeNumbers, type ScoredMention, type ScoredSide, sideOf } from './side.ts';

export type MatchMode = 'head' | 'partial' | 'exact';
export type ZeroMatchMode = 'dependent' | 'linear';

export interface MatchOptions {
  /** What a response mention must share with a key mention. Default: `head`. */
  match?: MatchMode;
  /** Score entities of one mention too. */
  singletons?: boolean;
  /** Pair zeros by their dependencies first (the default), or by position alone. */
  zeroMatch?: ZeroMatchMode;
}

/** Both sides of one document, with each mention's `partner` set. */
export interface Matching {
  key: ScoredSide;
  response: ScoredSide;
}

/** A zero's labelled dependencies weigh this much more than its bare parents. */
const RELATION_WEIGHT = 10;

/** For callers without types: a misspelled mode must not fall back to another in silence. */
export function checkMatchOptions({ match = 'head', zeroMatch = 'dependent' }: MatchOptions): void {
  const check = (mode: string, known: string[]): void => {
    if (known.includes(mode)) return;
    throw new AntecedeError('BAD_CALL', `there is no matching mode "${mode}"`, { hint: `use ${known.join(' or ')}` });
  };
  check(match, ['head', 'partial', 'exact']);
  check(zeroMatch, ['dependent', 'linear']);
}

/** Pairs mentions as the CorefUD scorer does. Both documents must have the same words. */
export function matchMentions(keyDocument: Document, responseDocument: Document, options: MatchOptions): Matching {
  const { match = 'head', singletons = false, zeroMatch = 'dependent' } = options;
  const emptyNodes = new EmptyNodeNumbers();
  const key = sideOf(keyDocument, emptyNodes, { headsCount: match === 'head', singletons });
  const response = sideOf(responseDocument, emptyNodes, { headsCount: match === 'head', singletons });
  const matching = { key, response };
  if (zeroMatch === 'dependent') pairZeros(matching);
  for (const [identity, copies] of key.copies) {
    const equals = response.copies.get(identity);
    if (equals && !equals[0].partner && !copies[0].partner) pairCopies(copies, equals);
  }
  if (match !== 'exact') pairOverlapping(matching, match);
  return matching;
}

/**
 * Copies of a mention pair in entity order. Where the response has more of them, the official scorer's
 * habit is kept: every copy counts for precision, and the last one for recall.
 */
function pairCopies(keys: readonly ScoredMention[], responses: readonly ScoredMention[]): void {
  for (const [position, response] of responses.entries()) {
    const key = keys[Math.min(position, keys.length - 1)];
    key.partner = response;
    response.partner = key;
  }
}

function pairAll(matching: Matching, pairs: readonly { row: ScoredMention; column: ScoredMention }[]): void {
  for (const { row, column } of pairs) {
    pairCopies(matching.key.copies.get(row.identity) ?? [], matching.response.copies.get(column.identity) ?? []);
  }
}

/** One copy of each mention without a partner, in the order of the text. */
function unpaired(side: ScoredSide, wanted: (mention: ScoredMention) => boolean = () => true): ScoredMention[] {
  const mentions: ScoredMention[] = [];
  for (const [first] of side.copies.values()) if (!first.partner && wanted(first)) mentions.push(first);
  return mentions.sort((a, b) => compareMentions(a.mention, b.mention));
}

function pairZeros(matching: Matching): void {
  const zeros = (side: ScoredSide): ScoredMention[] => unpaired(side, ({ mention }) => isZero(mention));
  const sentenceOf = ({ sentence }: ScoredMention): number[] => [sentence];
  const keys = { ofRow: sentenceOf, ofColumn: sentenceOf };
  pairAll(matching, bestPairs(zeros(matching.key), zeros(matching.response), keys, dependencyWeight));
}

function dependencyWeight(key: ScoredMention, response: ScoredMention): number {
  const ofKey = enhancedDependencies(key.mention.head);
  const ofResponse = enhancedDependencies(response.mention.head);
  const f1 = (describe: (dependency: Dependency) => string): number => {
    const wanted = new Set(ofKey.map(describe));
    const found = new Set(ofResponse.map(describe));
    let shared = 0;
    for (const dependency of wanted) if (found.has(dependency)) shared++;
    return shared === 0 ? 0 : (2 * shared) / (wanted.size + found.size);
  };
  return RELATION_WEIGHT * f1(({ parent, relation }) => `${parent}:${relation}`) + f1(({ parent }) => parent);
}

function pairOverlapping(matching: Matching, match: 'head' | 'partial'): void {
  const headOf = ({ head }: ScoredMention): number[] => [head];
  const keys = { ofRow: headOf, ofColumn: match === 'head' ? headOf : ({ nodes }: ScoredMention): number[] => nodes };
  const coverage = (key: ScoredMention, response: ScoredMention): number => {
    const inKey = new Set(key.nodes);
    const shared = response.nodes.filter((node) => inKey.has(node)).length;
    return match === 'partial' && shared < response.nodes.length ? 0 : shared / key.nodes.length;
  };
  pairAll(matching, bestPairs(unpaired(matching.key), unpaired(matching.response), keys, coverage));
}
