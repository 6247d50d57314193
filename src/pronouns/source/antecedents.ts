import { antecedentsOf } from '../../document/coreference.ts';
import type { Document, Entity, Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { headOf } from '../../languages/heads.ts';
import { listedLanguage, wordClasses } from '../../languages/registry.ts';
import { isHuman, kindOfNoun } from '../../resolve/english/nouns.ts';
import { englishReadings, tagsOf } from './english.ts';

const english = listedLanguage('en');

/** A noun phrase that a pronoun stands for. It has several heads if it is a coordination or is split. */
export interface Antecedent {
  heads: readonly Node[];
  /** All its words. */
  words: readonly Node[];
}

/** How many nouns of a chain, the nearest included, a translated pronoun may take its gender from. */
const REMEMBERED_NOUNS = 3;

/** Follows the chains of one document from pronouns back to nouns. */
export class Chains {
  private readonly places = new Map<Mention, { entity: Entity; position: number }>();
  private readonly nouns = new Map<Mention, readonly (readonly Mention[])[]>();
  private readonly firstNouns = new Map<Entity, Mention | undefined>();

  constructor(private readonly document: Document) {
    for (const entity of document.entities) {
      this.firstNouns.set(
        entity,
        entity.mentions.find((mention) => this.isNoun(mention)),
      );
      for (const [position, mention] of entity.mentions.entries()) this.places.set(mention, { entity, position });
    }
  }

  entityOf(mention: Mention): Entity | undefined {
    return this.places.get(mention)?.entity;
  }

  /** The noun phrases that a mention goes back to, the nearest first; without any, the first that follows it. */
  antecedents(mention: Mention, isPlural: boolean): Antecedent[] {
    const earlier = this.nounsBefore(mention);
    const groups = earlier.length > 0 ? earlier : [this.laterOrSplitNouns(mention)];
    return groups.filter((group) => group.length > 0).map((group) => this.antecedentFrom(group, isPlural));
  }

  antecedentFrom(nouns: readonly Mention[], isPlural: boolean): Antecedent {
    return {
      heads: nouns.flatMap((noun) => (isPlural && nouns.length === 1 ? this.conjunctHeads(noun) : noun.head)),
      words: nouns.flatMap((noun) => noun.nodes.filter((node) => !isEmptyNode(node))),
    };
  }

  /** Whether an antecedent is a clause or a verb phrase. */
  isClause({ heads: [head], words }: Antecedent): boolean {
    const sentence = this.document.sentences[head.sentence];
    const tags = tagsOf(sentence);
    const isVerb = (word: Node): boolean =>
      word.sentence === head.sentence && /^(?:VERB|AUX)$/.test(tags[word.ord - 1]);
    if (sentence.syntax !== 'placeholder') {
      return isVerb(head) || words.some(({ parent, deprel }) => parent === head.ord && deprel === 'cop');
    }
    // A tagger takes many a lone noun for a verb, so a single word is believed only after "to" or an auxiliary.
    if (words.length === 1)
      return (
        isVerb(head) && /^(?:PART|AUX)$/.test(tags[head.ord - 2]) && !/'s|’s/.test(sentence.words[head.ord - 2].form)
      );
    const subordinate = words.findIndex((word) => /^(?:that|which|who|whom|whose|where|when|what)$/i.test(word.form));
    const main = subordinate > 0 ? words.slice(0, subordinate) : words;
    const opensWithVerb =
      /^to$/i.test(words[0].form) || (isVerb(words[0]) && !/^(?:NOUN|PROPN)$/.test(tags[words[0].ord]));
    const opensWithSubject = englishReadings(sentence, words[0])[0]?.subject && main.slice(1, 3).some(isVerb);
    const hasOwnSubject = main.slice(1).some((word) => englishReadings(sentence, word)[0]?.subject);
    const hasAuxiliary = main.some((word) => isVerb(word) && tags[word.ord - 1] === 'AUX');
    return opensWithVerb || opensWithSubject || (hasAuxiliary && !hasOwnSubject);
  }

  isNoun({ head, nodes }: Mention): boolean {
    if (isEmptyNode(head)) return false;
    const isPronoun = englishReadings(this.document.sentences[head.sentence], head).length > 0;
    return !isPronoun || nodes.some(({ form }) => form === 'and');
  }

  /** Walks back to a mention whose nouns are known, then fills in the way from there, so no chain is walked twice. */
  private nounsBefore(start: Mention): readonly (readonly Mention[])[] {
    const way = new Set<Mention>();
    for (let at: Mention | undefined = start; at && !this.nouns.has(at) && !way.has(at); at = this.direct(at)[0]) {
      way.add(at);
    }
    for (const mention of [...way].reverse()) {
      const direct = this.direct(mention);
      const nounOf = (part: Mention): readonly Mention[] =>
        this.isNoun(part) ? [part] : (this.nouns.get(part)?.[0] ?? []);
      if (direct.length !== 1) this.nouns.set(mention, direct.length > 0 ? [direct.flatMap(nounOf)] : []);
      else {
        const further = this.nouns.get(direct[0]) ?? [];
        this.nouns.set(mention, this.isNoun(direct[0]) ? [direct, ...further].slice(0, REMEMBERED_NOUNS) : further);
      }
    }
    return this.nouns.get(start) ?? [];
  }

  private direct(mention: Mention): readonly Mention[] {
    const place = this.places.get(mention);
    return place ? antecedentsOf(place.entity, place.position) : [];
  }

  private laterOrSplitNouns(mention: Mention): Mention[] {
    const entity = this.entityOf(mention);
    const parts = entity?.splitAntecedents?.length ? entity.splitAntecedents : entity ? [entity] : [];
    return parts.flatMap((part) => this.firstNouns.get(part) ?? []);
  }

  /** "the king of Spain and the queen" has two heads, but "the kings of Spain and France" has one. */
  private conjunctHeads({ nodes, head }: Mention): Node[] {
    const sentence = this.document.sentences[head.sentence];
    const conjunction = nodes.findIndex(({ form }) => /^(?:and|&)$/i.test(form));
    if (conjunction < 1) return [head];
    const startsModifier = (node: Node): boolean =>
      wordClasses(english, node.form).includes('preposition') ||
      englishReadings(sentence, node).at(-1)?.kind === 'relative';
    if (nodes.slice(0, conjunction).some(startsModifier) && looksPlural(head)) return [head];
    const conjuncts: Node[][] = [[]];
    for (const [position, node] of nodes.entries()) {
      if (position === conjunction || (position < conjunction && node.form === ',')) conjuncts.push([]);
      else conjuncts[conjuncts.length - 1].push(node);
    }
    const tags = tagsOf(sentence);
    const heads = conjuncts.filter((part) => part.length > 0).map((part) => headOf(sentence, part, english));
    const nouns = heads.filter((node) => !isEmptyNode(node) && tags[node.ord - 1] !== 'ADJ');
    return nouns.length > 0 ? nouns : [head];
  }
}

/** By its form. "police" and "team" do not, though "they" can stand for them. */
export function looksPlural({ form }: Node): boolean {
  return /[^su']s$|men$|^(?:people|children|feet|teeth|mice|geese)$/i.test(form);
}

/** "everyone" and its like are singular in form, and "they" stands for them. */
export function isIndefinite({ form }: Node): boolean {
  return /^(?:(?:every|some|any|no)(?:one|body)|whoever|each|none)$/i.test(form);
}

/** Whether a noun for "he" or "she" names an animal, a ship or a country, whose pronoun may follow the noun's gender. */
export function isPersonified({ form }: Node): boolean {
  const kind = kindOfNoun(form.toLowerCase());
  const mayBeName = /^\p{Lu}/u.test(form) && kind === 'thing';
  return !mayBeName && !isHuman(kind) && kind !== 'agent';
}
