import type { Node } from '../../document/model.ts';
import type { Evidence } from './evidence.ts';
import type { Features } from './ranker.ts';
import type { Kind } from './side.ts';

/** Outward from a mention: -1 at its start, 1 at its end. */
export type Direction = -1 | 1;

/**
 * Describes a cut between `inner`, the mention's first or last word, and its neighbour outside.
 * Kinds of word count only where they differ from the source's, so that the source's conventions carry over.
 */
export function boundaryFeatures(evidence: Evidence, inner: Node, outward: Direction): Features {
  const { source, target } = evidence.context;
  const [innerName, outerName] = outward < 0 ? ['first', 'before'] : ['last', 'after'];
  const outer = target.neighbour(inner, outward);
  const sourceInner = evidence.words[outward < 0 ? 0 : evidence.words.length - 1];
  const sourceOuter = source.neighbour(sourceInner, outward);
  const features: Features = [];

  for (const [name, word, original] of [
    [innerName, inner, sourceInner],
    [outerName, outer, sourceOuter],
  ] as const) {
    const kinds = likelyKinds(evidence, word);
    const shared = kinds.find((kind) => source.is(original, kind));
    if (shared) features.push([`${name} ${shared} as in source`, 1]);
    else for (const kind of kinds) features.push([`${name} ${kind}`, 1 / kinds.length]);
    const sort = target.isContent(word) ? 'content' : 'function';
    features.push(
      [`${name} ${sort} linked inside`, Math.sqrt(evidence.inside(word))],
      [`${name} ${sort} surely inside`, evidence.inside(word) ** 2],
      [`${name} ${kinds[0]} linked inside`, evidence.inside(word)],
      [`${name} ${sort} linked outside`, evidence.outside(word)],
      [`${name} linked with its like`, evidence.link(original, word)],
    );
    if (word?.form === original?.form) features.push([`${name} same form`, 1]);
  }
  if (outer)
    features.push([
      `${innerName} ${likelyKinds(evidence, inner)[0]}, ${outerName} ${likelyKinds(evidence, outer)[0]}`,
      1,
    ]);
  if (target.isContent(inner) && target.isContent(outer) && target.language) {
    const order = target.language.capitalizesNouns
      ? 'capital nouns'
      : target.language.headFirst
        ? 'head first'
        : 'head last';
    features.push([`${order}: ${innerName} ${target.kinds(inner)[0]}, ${outerName} ${target.kinds(outer)[0]}`, 1]);
  }
  if (target.language?.capitalizesNouns && outward > 0) {
    features.push([
      'capital nouns: ends on another word than a noun',
      Number(source.isContent(sourceInner) && target.is(inner, 'word')),
    ]);
  }
  if (outward < 0 && source.is(sourceInner, 'article', 'determiner', 'possessive')) {
    const determined = target.is(inner, 'article', 'determiner', 'possessive', 'contraction');
    features.push(['determiner lost', determined ? 0 : 1]);
  }
  return features;
}

/** A form that may be an article or a pronoun is a relative after a comma, and otherwise an article before a word. */
function likelyKinds({ context: { target } }: Evidence, word: Node | undefined): readonly Kind[] {
  const kinds = target.kinds(word);
  if (!word || kinds.length === 1) return kinds;
  if (kinds.includes('relative') && target.is(target.neighbour(word, -1), 'comma'))
    return ['relative', ...kinds.filter((kind) => kind !== 'relative' && kind !== 'pronoun')];
  const beforeWord = target.isContent(target.neighbour(word, 1));
  const nominal = kinds.filter((kind) => kind !== 'pronoun' && kind !== 'relative');
  return beforeWord && nominal.length > 0 ? nominal : kinds;
}
