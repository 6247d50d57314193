import { mentionsOf } from '../../src/document/coreference.ts';
import type { Document, Entity, Mention, Node } from '../../src/document/model.ts';
import { compareNodes } from '../../src/document/node.ts';
import { FAMILIES, POSSESSIVES, SPEECH_PARTICIPANTS } from '../../src/resolve/english/words.ts';

/** A third-person pronoun that the annotation links to a noun phrase before it. */
export interface Anaphor {
  node: Node;
  entity: Entity;
}

function isPronoun({ nodes }: Mention): boolean {
  const form = nodes[0].form.toLowerCase();
  return nodes.length === 1 && (FAMILIES.has(form) || SPEECH_PARTICIPANTS.has(form) || POSSESSIVES.has(form));
}

/** Where a file has tags, a clause or a bare "this" does not count as a noun phrase. */
function isNounPhrase(mention: Mention): boolean {
  return !isPronoun(mention) && !/^(VERB|AUX)$/.test(mention.head.upos) && !/^th(is|at)$/i.test(textOf(mention));
}

function textOf({ nodes }: Mention): string {
  return nodes.map(({ form }) => form).join(' ');
}

export function anaphorsOf(gold: Document): Anaphor[] {
  return gold.entities.flatMap((entity) => {
    const firstNoun = entity.mentions.findIndex(isNounPhrase);
    const later = firstNoun < 0 ? [] : entity.mentions.slice(firstNoun + 1);
    const pronouns = later.filter((mention) => isPronoun(mention) && FAMILIES.has(mention.head.form.toLowerCase()));
    return pronouns.map(({ head }) => ({ node: head, entity }));
  });
}

/**
 * Whether a word heads a noun phrase of the entity. Any word of a name will do, since treebanks differ on its head.
 * Where the file states no heads, the word must lie in the phrase, before its first preposition or relative word.
 */
export function headsMentionOf(entity: Entity, word: Node): boolean {
  return entity.mentions.some((mention) => {
    if (isPronoun(mention) || !mention.nodes.includes(word)) return false;
    const { head, headOrigin, nodes } = mention;
    if (headOrigin !== 'placeholder') return word === head || (word.parent === head.ord && isPartOfName(word, head));
    const before = nodes.slice(1, nodes.indexOf(word));
    return !before.some(({ form }) => /^(of|in|on|at|for|with|from|to|by|that|which|who)$/.test(form));
  });
}

/** For each pronoun, the head of the noun phrase that its direct antecedents lead to. */
function nounsOf(resolved: Document): Map<Node, Node> {
  const nouns = new Map<Node, Node>();
  const pronouns = mentionsOf(resolved).filter(isPronoun);
  for (const { head, antecedents } of pronouns.sort((a, b) => compareNodes(a.head, b.head))) {
    const direct = antecedents?.[0];
    const noun = direct && (isPronoun(direct) ? nouns.get(direct.head) : direct.head);
    if (noun) nouns.set(head, noun);
  }
  return nouns;
}

function isPartOfName({ deprel, upos }: Node, head: Node): boolean {
  return deprel.startsWith('flat') || (deprel === 'compound' && upos === 'PROPN' && head.upos === 'PROPN');
}

/** For each of `anaphorsOf(gold)`, whether the resolved document leads it to a right noun. */
export function outcomesOf(gold: Document, resolved: Document): boolean[] {
  const nouns = nounsOf(resolved);
  return anaphorsOf(gold).map(({ node, entity }) => {
    const noun = nouns.get(node);
    return noun !== undefined && headsMentionOf(entity, noun);
  });
}
