import type { Document, Entity, Mention, Node, Sentence } from '../../document/model.ts';
import { withInferredHeads } from '../../languages/heads.ts';
import { type Antecedent, Chains } from './antecedents.ts';
import { englishReadings, isThirdPerson, type PronounUse, pronounUses } from './english.ts';

/** A third-person personal, possessive or reflexive pronoun of the source. */
export interface SourcePronoun extends PronounUse {
  /** Absent where the pronoun is pleonastic, stands for a clause, or is linked to nothing. */
  entity?: Entity;
  /** The nearest first. Empty where the chain holds only pronouns. */
  antecedents: readonly Antecedent[];
  /** A resolver chose them, so the translation may know better. */
  automatic?: boolean;
}

/** The pronouns of an English document that the paper annotates, and those it only counts, in order. */
export function findPronouns(source: Document, automatic = false): SourcePronoun[] {
  const document = withInferredHeads({ ...source, language: 'en' });
  const chains = new Chains(document);
  const mentions = linkedMentions(document);
  return document.sentences
    .filter(hasThirdPerson)
    .flatMap(pronounUses)
    .filter(({ reading }) => isThirdPerson(reading))
    .map((use) => {
      const mention = mentions.get(use.word);
      if (!mention) return { ...use, antecedents: [] };
      const antecedents = chains.antecedents(mention, use.reading.number === 'plural');
      const mayBeClausal = use.reading.genders?.[0] === 'neuter' && use.reading.kind === 'personal';
      if (mayBeClausal && antecedents.length > 0 && chains.isClause(antecedents[0])) return { ...use, antecedents: [] };
      return { ...use, entity: chains.entityOf(mention), antecedents, automatic };
    });
}

/** Spares the other sentences the tagger. */
function hasThirdPerson(sentence: Sentence): boolean {
  return sentence.words.some((word) => englishReadings(sentence, word).some(isThirdPerson));
}

/** The shortest mention that each word heads, of those that corefer with another. */
function linkedMentions({ entities }: Document): Map<Node, Mention> {
  const byHead = new Map<Node, Mention>();
  for (const { mentions, splitAntecedents } of entities) {
    for (const mention of mentions) {
      const isLinked = mentions.length > 1 || splitAntecedents?.length || mention.antecedents?.length;
      // "he and his wife" is no mention of the word "he".
      const isCoordination = mention.nodes.some(({ form }) => form === 'and');
      const rival = byHead.get(mention.head);
      if (isLinked && !isCoordination && (!rival || rival.nodes.length > mention.nodes.length)) {
        byHead.set(mention.head, mention);
      }
    }
  }
  return byHead;
}
