import type { Document, Entity, Mention, Node, Sentence } from '../../document/model.ts';
import { withInferredHeads } from '../../languages/heads.ts';
import { type Antecedent, Chains } from './antecedents.ts';
import { type PossibleAntecedents, ResolverDoubts } from './doubts.ts';
import { englishReadings, isThirdPerson, type PronounUse, pronounUses } from './english.ts';

/** A third-person personal, possessive or reflexive pronoun of the source. */
export interface SourcePronoun extends PronounUse {
  /** Absent where the pronoun is pleonastic, stands for a clause, or is linked to nothing. */
  entity?: Entity;
  /** The nearest first. Empty where the chain holds only pronouns. */
  antecedents: readonly Antecedent[];
  /** Every noun that it may stand for, where `antecedents` has only the chain that was chosen. */
  possible: PossibleAntecedents;
  /** A resolver chose them, so the translation may know better. */
  automatic?: boolean;
}

/** The pronouns of an English document that the paper annotates, and those it only counts, in order. */
export function findPronouns(source: Document, automatic = false): SourcePronoun[] {
  const document = withInferredHeads({ ...source, language: 'en' });
  const chains = new Chains(document);
  const mentions = linkedMentions(document);
  const { resolution } = source;
  const doubts = resolution?.candidates.size ? new ResolverDoubts(resolution, document.sentences, chains) : undefined;
  return document.sentences
    .filter(hasThirdPerson)
    .flatMap(pronounUses)
    .filter(({ reading }) => isThirdPerson(reading))
    .map((use) => {
      const mention = mentions.get(use.word);
      const isPlural = use.reading.number === 'plural';
      const mayBeEmpty = use.reading.genders?.[0] === 'neuter' && use.reading.kind === 'personal';
      const chain = mention ? chains.antecedents(mention, isPlural) : [];
      const isLinked = mention && !(mayBeEmpty && chain.length > 0 && chains.isClause(chain[0]));
      const antecedents = isLinked ? chain : [];
      const possible = doubts?.of(use.word, isPlural, mayBeEmpty) ?? {
        nouns: antecedents.slice(0, 1).map((antecedent) => ({ antecedent, probability: 1 })),
        nothing: Number(mayBeEmpty && !isLinked),
      };
      return { ...use, entity: isLinked ? chains.entityOf(mention) : undefined, antecedents, possible, automatic };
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
