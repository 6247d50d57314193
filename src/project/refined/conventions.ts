import type { Document, Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { nodesBetween } from '../../document/sentence.ts';
import { listedForm } from '../../languages/registry.ts';
import type { ProposedMention } from '../proposal.ts';
import { ClassifiedText } from './classified-text.ts';
import type { Evidence } from './evidence.ts';
import type { Direction } from './features.ts';
import { type Kind, Kinds } from './word-profile.ts';

/** How often annotated target documents take a word beside a mention's core into the mention, and leave it out. */
export type Conventions = ReadonlyMap<string, { taken: number; left: number }>;

const LEAST_CASES = 4;
const LEAST_MAJORITY = 0.85;
/** So many function words on a side are decided by the conventions. */
const REACH = 3;
/** Corpora differ on these. Whether any other word belongs to a mention depends on the sentence. */
const CONVENTIONAL: readonly Kind[] = ['article', 'contraction', 'preposition'];

/** A step outward from the core: one function word, or a whole relative clause. */
interface Extension {
  /** The most specific first. */
  keys: string[];
  inner: Node;
  outer: Node;
}

export function learnConventions(documents: readonly Document[]): Conventions {
  const counts = new Map<string, { taken: number; left: number }>();
  for (const document of documents) {
    const text = new ClassifiedText(document);
    for (const mention of document.entities.flatMap((entity) => entity.mentions)) {
      for (const { keys, inner } of decidedExtensions(text, mention)) {
        for (const key of keys) {
          const count = counts.get(key) ?? { taken: 0, left: 0 };
          count[mention.nodes.includes(inner) ? 'taken' : 'left']++;
          counts.set(key, count);
        }
      }
    }
  }
  return counts;
}

/** On each side, the extensions that the mention takes, and the first that it leaves. */
function* decidedExtensions(text: ClassifiedText, mention: Mention): Generator<Extension> {
  const core = coreOf(text, mention.nodes);
  if (!core) return;
  for (const outward of [-1, 1] as const) {
    for (const extension of extensions(text, core, outward)) {
      yield extension;
      if (!mention.nodes.includes(extension.inner)) break;
    }
  }
}

/** Moves a candidate's boundaries where the conventions are clear, and leaves them where they are not. */
export function withConventions(
  { pair }: Evidence,
  candidate: ProposedMention,
  conventions: Conventions,
): ProposedMention {
  const core = coreOf(pair.target, candidate.nodes);
  if (!core) return candidate;
  const [first, last] = ([-1, 1] as const).map((outward) => {
    const present = candidate.nodes[outward < 0 ? 0 : candidate.nodes.length - 1];
    let edge = outward < 0 ? core.first : core.last;
    for (const { keys, inner, outer } of extensions(pair.target, core, outward)) {
      const verdict = keys.map((key) => verdictOf(conventions.get(key))).find((known) => known !== undefined);
      const isInside = candidate.nodes.includes(inner);
      // Cutting at a single word must not take away more than an article with it.
      if (isInside && inner === outer && Math.abs(present.ord - inner.ord) > 1) return present;
      if (!(verdict ?? isInside)) return edge;
      edge = outer;
    }
    return (present.ord - edge.ord) * outward > 0 ? present : edge;
  });
  const nodes = nodesBetween(pair.target.sentenceOf(first), first, last);
  return nodes.includes(candidate.head) ? { ...candidate, nodes } : candidate;
}

function verdictOf({ taken, left } = { taken: 0, left: 0 }): boolean | undefined {
  const cases = taken + left;
  return cases >= LEAST_CASES && Math.max(taken, left) >= LEAST_MAJORITY * cases ? taken > left : undefined;
}

interface Core {
  first: Node;
  last: Node;
  sort: string;
}

/** From the first content word to the last before any relative clause; of a pronoun, the pronoun. */
function coreOf(text: ClassifiedText, nodes: readonly Node[]): Core | undefined {
  const words = nodes.filter((node) => !isEmptyNode(node));
  const first = words.find((word) => text.isContent(word));
  if (!first) {
    const pronoun = words.findLast((word) => text.readings(word).length > 0);
    return pronoun && { first: pronoun, last: pronoun, sort: text.readings(pronoun)[0].kind };
  }
  const content = words.filter((word) => text.isContent(word));
  const last = content.find((word) => relativeClauseAfter(text, word)) ?? content[content.length - 1];
  return { first, last, sort: 'phrase' };
}

function relativeClauseAfter(text: ClassifiedText, word: Node): Pick<Extension, 'inner' | 'outer'> | undefined {
  const afterComma = text.is(text.neighbour(word, 1), Kinds.comma);
  const inner = text.neighbour(word, afterComma ? 2 : 1);
  if (!inner || !text.is(inner, Kinds.relative) || (text.is(inner, Kinds.article) && !afterComma)) return undefined;
  let outer = inner;
  while (!text.is(text.neighbour(outer, 1), Kinds.edge | Kinds.comma | Kinds.stop | Kinds.quote))
    outer = text.neighbour(outer, 1) ?? outer;
  return { inner, outer };
}

function* extensions(text: ClassifiedText, { first, last, sort }: Core, outward: Direction): Generator<Extension> {
  const clause = outward > 0 && sort === 'phrase' ? relativeClauseAfter(text, last) : undefined;
  if (clause) {
    yield { keys: ['relative clause'], ...clause };
    return;
  }
  let previous = outward < 0 ? first : last;
  for (let step = 0; step < REACH; step++) {
    const word = text.neighbour(previous, outward);
    if (!word || !CONVENTIONAL.includes(text.kind(word))) return;
    const place = `${sort} ${outward}`;
    yield {
      keys: [`${place} form ${listedForm(word.form)}`, `${place} kind ${text.kind(word)}`],
      inner: word,
      outer: word,
    };
    previous = word;
  }
}
