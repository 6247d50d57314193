import type { Node } from '../../document/model.ts';
import { compareNodes, isEmptyNode } from '../../document/node.ts';
import { nodesBetween } from '../../document/sentence.ts';
import type { Evidence } from './evidence.ts';

/**
 * The mention's counterpart where the translation leaves no doubt: its words, dropped pronouns aside, are linked one
 * to one, nothing foreign lies between them, the neighbours are spoken for, and both ends are the same kind of word as
 * in the source.
 */
export function exactImage(evidence: Evidence): Node[] | undefined {
  const { pair, mention } = evidence;
  const { links, source, target } = pair;
  if (links.from(mention.head).length !== 1) return undefined;
  const words: Node[] = [];
  for (const word of evidence.words) {
    const own = links.from(word);
    if (own.length === 1 && links.into(own[0].target).length === 1) words.push(word);
    else if (own.length > 0 || word.upos !== 'PRON') return undefined;
  }
  const members = new Set<Node>();
  for (const node of mention.nodes) for (const link of links.from(node)) members.add(link.target);
  const image = members.size > 1 ? [...members].sort(compareNodes) : [...members];
  const imageWords = image.filter((node) => !isEmptyNode(node));
  if (imageWords.length !== words.length || image[0].sentence !== image[image.length - 1].sentence) return undefined;
  if (words.length === 0) return image;

  const gaps = (run: readonly Node[]): number => run[run.length - 1].ord - run[0].ord + 1 - run.length;
  if (gaps(imageWords) !== gaps(evidence.words)) return undefined;
  for (const outward of [-1, 1]) {
    const end = outward < 0 ? 0 : words.length - 1;
    const neighbour = target.neighbour(imageWords[end], outward);
    if (neighbour && links.into(neighbour).length === 0) return undefined;
    if (!target.is(imageWords[end], source.profile(words[end]).all)) return undefined;
  }
  const hull = nodesBetween(target.sentenceOf(image[0]), image[0], image[image.length - 1]);
  if (hull.length === image.length) return hull;
  return hull.filter(
    (node) => members.has(node) || (isEmptyNode(node) && gaps(imageWords) === 0 && links.into(node).length === 0),
  );
}
