import type { Node } from '../../document/model.ts';
import type { FeatureSink } from '../../learn/linear/numbered.ts';
import type { ClassifiedText } from './classified-text.ts';
import type { Evidence } from './evidence.ts';
import { type Direction, FEATURES } from './features.ts';
import { KINDS, type Kind, Kinds, kindSet } from './word-profile.ts';

const SORTS = ['content', 'function'] as const;
const ORDERS = ['capital nouns', 'head first', 'head last'] as const;
const CONTENT_KINDS: readonly Kind[] = ['word', 'capital', 'number'];

function wordFeatures(name: string) {
  return {
    asInSource: FEATURES.family(KINDS, (kind) => `${name} ${kind} as in source`),
    kind: FEATURES.family(KINDS, (kind) => `${name} ${kind}`),
    kindInside: FEATURES.family(KINDS, (kind) => `${name} ${kind} linked inside`),
    inside: FEATURES.family(SORTS, (sort) => `${name} ${sort} linked inside`),
    surelyInside: FEATURES.family(SORTS, (sort) => `${name} ${sort} surely inside`),
    outside: FEATURES.family(SORTS, (sort) => `${name} ${sort} linked outside`),
    withItsLike: FEATURES.one(`${name} linked with its like`),
    sameForm: FEATURES.one(`${name} same form`),
  };
}

function cutFeatures(inner: string, outer: string) {
  const between = (a: Kind, b: Kind): string => `${inner} ${a}, ${outer} ${b}`;
  return {
    inner: wordFeatures(inner),
    outer: wordFeatures(outer),
    kinds: FEATURES.grid(KINDS, KINDS, between),
    byOrder: ORDERS.map((order) => FEATURES.grid(CONTENT_KINDS, CONTENT_KINDS, (a, b) => `${order}: ${between(a, b)}`)),
  };
}

const [START, END] = [cutFeatures('first', 'before'), cutFeatures('last', 'after')];
const F = FEATURES.named('capital nouns: ends on another word than a noun', 'determiner lost');
const DETERMINING = kindSet('article', 'determiner', 'possessive');

/**
 * Describes a cut between `inner`, the mention's first or last word, and its neighbour outside.
 * Kinds of word count only where they differ from the source's, so that the source's conventions carry over.
 */
export function addBoundaryFeatures(evidence: Evidence, inner: Node, outward: Direction, sink: FeatureSink): void {
  const { source, target } = evidence.pair;
  const features = outward < 0 ? START : END;
  const outer = target.neighbour(inner, outward);
  const original = evidence.words[outward < 0 ? 0 : evidence.words.length - 1];
  const innerKind = addWord(evidence, inner, original, features.inner, sink);
  const outerKind = addWord(evidence, outer, source.neighbour(original, outward), features.outer, sink);
  if (outer) sink.add(features.kinds[innerKind][outerKind]);

  const { language } = target;
  if (language && target.isContent(inner) && target.isContent(outer)) {
    const order = language.capitalizesNouns ? 'capital nouns' : language.headFirst ? 'head first' : 'head last';
    sink.add(features.byOrder[ORDERS.indexOf(order)][innerKind][outerKind]);
  }
  if (language?.capitalizesNouns && outward > 0 && source.isContent(original) && target.is(inner, Kinds.word))
    sink.add(F['capital nouns: ends on another word than a noun']);
  if (outward < 0 && source.is(original, DETERMINING) && !target.is(inner, DETERMINING | Kinds.contraction))
    sink.add(F['determiner lost']);
}

/** Describes a word beside the one at its place in the source, and gives its likeliest kind. */
function addWord(
  evidence: Evidence,
  word: Node | undefined,
  original: Node | undefined,
  features: ReturnType<typeof wordFeatures>,
  sink: FeatureSink,
): Kind {
  const { source, target } = evidence.pair;
  const kinds = likelyKinds(target, word);
  const originalKinds = source.profile(original).kinds;
  const shared = kinds.find((kind) => originalKinds.includes(kind));
  if (shared) sink.add(features.asInSource[shared]);
  else for (const kind of kinds) sink.add(features.kind[kind], 1 / kinds.length);
  const sort = target.isContent(word) ? 'content' : 'function';
  const inside = evidence.inside(word);
  if (inside > 0) {
    sink.add(features.inside[sort], Math.sqrt(inside));
    sink.add(features.surelyInside[sort], inside * inside);
    sink.add(features.kindInside[kinds[0]], inside);
  }
  sink.add(features.outside[sort], evidence.outside(word));
  sink.add(features.withItsLike, evidence.link(original, word));
  if (word?.form === original?.form) sink.add(features.sameForm);
  return kinds[0];
}

/** A form that may be an article or a pronoun is a relative after a comma, and otherwise an article before a word. */
function likelyKinds(text: ClassifiedText, word: Node | undefined): readonly Kind[] {
  const { kinds } = text.profile(word);
  if (!word || kinds.length === 1) return kinds;
  const nominal = kinds.filter((kind) => kind !== 'pronoun' && kind !== 'relative');
  if (kinds.includes('relative') && text.is(text.neighbour(word, -1), Kinds.comma)) return ['relative', ...nominal];
  return nominal.length > 0 && text.isContent(text.neighbour(word, 1)) ? nominal : kinds;
}
