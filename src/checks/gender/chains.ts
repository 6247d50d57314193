import type { Entity, Node } from '../../document/model.ts';
import type { Utterance } from '../../document/resolution.ts';
import { groupBy, sum } from '../../support/collections.ts';
import type { Syntax } from '../syntax.ts';
import { utteranceFinder } from '../utterances.ts';
import { describedBy, kindOf } from './roles.ts';

/** An entity, or the word for someone who is mentioned only once. */
export type Referent = Entity | Node;

/** For a mention that a rule, and no link, put into its entity. */
const UNLINKED = 0.6;

/** The source's entities, with each description joined to the word that it describes. */
export class Chains {
  private readonly bearers = new Map<Node, Node>();
  private readonly entities = new Map<Node, Entity>();
  private readonly ties = new Map<Node, number>();
  private readonly rivals = new Map<Referent, Map<Referent, number>>();
  private readonly utteranceOf: (word: Node) => Utterance | undefined;

  constructor(
    private readonly tree: Syntax,
    words: readonly Node[],
  ) {
    const { entities, resolution } = tree.document;
    this.utteranceOf = utteranceFinder(tree.document);
    const mentions = entities.flatMap((entity) => entity.mentions.map(({ head }) => [head, entity] as const));
    const known = new Set(words);
    const heads = mentions.filter(([head, entity]) => known.has(head) && entity.mentions.length > 1);
    // A bearer's own entity comes last, and so wins over those of its descriptions.
    for (const [head, entity] of [...heads, ...heads.filter(([head]) => this.bearerOf(head) === head)])
      this.entities.set(this.bearerOf(head), entity);
    for (const { mention, antecedents } of resolution?.candidates.values() ?? []) {
      if (!known.has(mention.head)) continue;
      const links = antecedents.filter(({ candidate }) => known.has(candidate.mention.head));
      for (const [referent, group] of groupBy(links, ({ candidate }) => this.referentOf(candidate.mention.head))) {
        const probability = sum(group, (link) => link.probability);
        this.link(mention.head, group[0].candidate.mention.head, referent, probability);
      }
    }
  }

  bearerOf(word: Node): Node {
    let bearer = this.bearers.get(word);
    if (!bearer) {
      // Marked first, as a faulty tree may lead back to the word.
      this.bearers.set(word, word);
      const described = /^(?:NOUN|PROPN)$/.test(this.tree.upos(word)) ? describedBy(this.tree, word) : undefined;
      bearer = described && kindOf(this.tree, described) ? this.bearerOf(described) : word;
      this.bearers.set(word, bearer);
    }
    return bearer;
  }

  referentOf(word: Node): Referent {
    const bearer = this.bearerOf(word);
    return this.entities.get(bearer) ?? bearer;
  }

  /** That a word belongs to its entity. */
  tieOf(word: Node): number {
    const bearer = this.bearerOf(word);
    const { resolution } = this.tree.document;
    if (!resolution?.candidates.size || !this.entities.has(bearer)) return 1;
    if (kindOf(this.tree, bearer) !== 'speaker') return Math.min(this.ties.get(bearer) ?? UNLINKED, 1);
    const role = /^you$/i.test(bearer.form) ? 'addressee' : 'speaker';
    if (!this.utteranceOf(bearer)?.guessed.includes(role)) return 1;
    // The order of the turns alone is too often wrong, so the resolver must find the same noun.
    return sum(resolution.candidates.get(bearer)?.antecedents ?? [], ({ candidate: { mention }, probability }) =>
      this.tree.upos(mention.head) !== 'PRON' && this.referentOf(mention.head) === this.referentOf(bearer)
        ? probability
        : 0,
    );
  }

  /** Whether a word is the "I" or "you" of the text itself, and not of somebody who speaks in it. */
  isNarrators(word: Node): boolean {
    return kindOf(this.tree, word) === 'speaker' && !this.utteranceOf(word);
  }

  /** The others that the resolver nearly took a referent for. */
  rivalsOf(referent: Referent): ReadonlyMap<Referent, number> {
    return this.rivals.get(referent) ?? new Map();
  }

  private link(anaphor: Node, antecedent: Node, other: Referent, probability: number): void {
    const own = this.referentOf(anaphor);
    const raise = <Key>(map: Map<Key, number>, key: Key): Map<Key, number> =>
      map.set(key, Math.max(map.get(key) ?? 0, probability));
    const ends = [this.bearerOf(anaphor), this.bearerOf(antecedent)];
    if (ends[0] === ends[1]) return;
    if (own === other) for (const end of ends) raise(this.ties, end);
    else {
      this.rivals.set(own, raise(this.rivals.get(own) ?? new Map(), other));
      this.rivals.set(other, raise(this.rivals.get(other) ?? new Map(), own));
    }
  }
}
