import type { Node } from '../../document/model.ts';
import { compareNodes } from '../../document/node.ts';
import { groupBy, maxBy, sum } from '../../support/collections.ts';
import type { Syntax } from '../syntax.ts';
import { Chains, type Referent } from './chains.ts';
import { Names } from './names.ts';
import { kindOf, type PersonWord } from './roles.ts';
import { type Sex, statedSex } from './stated.ts';

/** A word of the source for one person, and what the source says of their sex. */
export interface Person {
  word: Node;
  kind: PersonWord;
  /** The word that it describes, or itself. */
  bearer: Node;
  sex: Sex;
  /** The word that states the sex: "she", "Mrs", "his". */
  witness: Node;
  /** That the two words are about one person, by the resolver. */
  certainty: number;
  /** The witness is a pronoun nearby for which no noun was found. */
  isLoose: boolean;
  /** Nothing but a link between sentences ties the witness to this noun or name. */
  isRemote: boolean;
  /** Of the pronouns nearby, the share that has this sex. */
  nearby: number;
}

interface Witness {
  word: Node;
  sex: Sex;
  certainty: number;
}

const ANYBODY = /^(?:each|every|any|no)$/i;
const SOMEBODY_NEW = /^(?:one|another|other|second|third)$/i;
/** The sentences around a word, by their distance. */
const NEARBY = [0, -1, -2, 1];
/** What stands for the share of a sex among the pronouns nearby, where there are none. */
const NONE_NEARBY = 0.6;

/** The words for people whose sex the source states, in that word or along its chain. */
export function peopleOf(tree: Syntax): Person[] {
  const words = tree.document.sentences.flatMap((sentence) => sentence.words.filter((word) => kindOf(tree, word)));
  const chains = new Chains(tree, words);
  const stating = words.flatMap((word) => {
    const sex = statedSex(tree, word);
    return sex ? { word, sex, certainty: chains.tieOf(word) } : [];
  });
  const byBearer = groupBy(stating, ({ word }) => chains.bearerOf(word));
  const byReferent = groupBy(stating, ({ word }) => chains.referentOf(word));
  const pronouns = groupBy(
    stating.filter(({ word }) => kindOf(tree, word) === 'pronoun'),
    ({ word }) => word.sentence,
  );
  const names = new Names(tree, chains, words);
  // In "she is a nurse", the noun does not say who she is.
  const named = new Set(
    words.filter((word) => kindOf(tree, chains.bearerOf(word)) !== 'pronoun').map((word) => chains.referentOf(word)),
  );
  const statedWhere = (counts: (bearer: Node) => boolean): Map<Referent, ReturnType<typeof consensusOf>> =>
    new Map(
      [...byReferent].flatMap(([referent, all]) => {
        const witnesses = all.filter(({ word }) => counts(chains.bearerOf(word)));
        return witnesses.length > 0 ? [[referent, consensusOf(witnesses)] as const] : [];
      }),
    );
  const stated = statedWhere(() => true);
  // A narrator is not the "he" or "Dad" of the story, and one such link would blame every verb of the first person.
  const ofNarrator = statedWhere((bearer) => chains.isNarrators(bearer));
  const ofReader = statedWhere((bearer) => kindOf(tree, bearer) !== 'pronoun');
  // In "Zubair, her aide", "her" is somebody else.
  const isOwnPossessor = (witness: Node, bearer: Node): boolean => {
    const possessed = tree.relation(witness) === 'nmod' ? tree.parent(witness) : undefined;
    return possessed !== undefined && tree.relation(possessed) === 'appos' && chains.bearerOf(possessed) === bearer;
  };

  return words.flatMap((word): Person[] => {
    const [bearer, referent, kind] = [chains.bearerOf(word), chains.referentOf(word), kindOf(tree, word) ?? 'noun'];
    const around = NEARBY.flatMap((offset) => pronouns.get(word.sentence + offset) ?? []).filter(
      (pronoun) => !isOwnPossessor(pronoun.word, bearer),
    );
    const person = ({ word: witness, sex, certainty }: Witness, isLoose = false): Person[] => {
      const next = around
        .filter((pronoun) => compareNodes(pronoun.word, word) > 0)
        .sort((a, b) => compareNodes(a.word, b.word))[0];
      // In "He added that she", the first is the likelier to go on with the person before.
      const isPassedOver = certainty < 1 && compareNodes(witness, word) > 0 && next && next.sex !== sex;
      if (isPassedOver || isOwnPossessor(witness, bearer)) return [];
      const [isOwn, isOfChain] = [chains.bearerOf(witness) === bearer, chains.referentOf(witness) === referent];
      const lead = names.leadOf(bearer, sex);
      if (!isOwn && ((lead ?? 1) <= 0 || hasDeterminer(tree, bearer, ANYBODY))) return [];
      if (!isOwn && names.isReportedOf(bearer)) return [];
      const isClaimed = !isOfChain && named.has(chains.referentOf(witness));
      if (isClaimed && (names.differ(bearer, witness) || hasDeterminer(tree, bearer, SOMEBODY_NEW))) return [];
      if (!isOfChain && (names.suggestedSex(bearer) ?? sex) !== sex) return [];
      const isRemote =
        /^(?:name|noun)$/.test(`${kindOf(tree, bearer)}`) && witness.sentence !== word.sentence && lead === undefined;
      const nearby =
        around.length > 0 && kindOf(tree, bearer) !== 'speaker'
          ? sum(around, (pronoun) => Number(pronoun.sex === sex)) / around.length
          : NONE_NEARBY;
      return [{ word, kind, bearer, sex, witness, certainty, isLoose, isRemote, nearby }];
    };
    const own = byBearer.get(bearer) ?? [];
    if (own.length > 0) return own.every(({ sex }) => sex === own[0].sex) ? person({ ...own[0], certainty: 1 }) : [];
    const ofParty = /^you$/i.test(bearer.form) ? ofReader : ofNarrator;
    const ofChain = (chains.isNarrators(bearer) ? ofParty : stated).get(referent);
    if (ofChain) {
      const witness = nearest(ofChain.witnesses, word);
      const [tie, isSpeaker] = [chains.tieOf(word), kindOf(tree, bearer) === 'speaker'];
      // One link ties both "you" and the noun for whom it stands, and must not count twice.
      return person({ ...witness, certainty: isSpeaker ? Math.min(ofChain.certainty, tie) : ofChain.certainty * tie });
    }
    if (kindOf(tree, bearer) === 'speaker') return [];
    const rivals = [...chains.rivalsOf(referent)].flatMap(([rival, probability]) => {
      const { witnesses, certainty = 0 } = stated.get(rival) ?? {};
      return witnesses ? { ...nearest(witnesses, word), certainty: certainty * probability } : [];
    });
    const loose = around.find((pronoun) => !named.has(chains.referentOf(pronoun.word)));
    const rival = maxBy(rivals, ({ certainty }) => certainty);
    const yields = rival && loose && rival.sex !== loose.sex && rival.certainty < 0.5;
    if (rival && !yields) return person(rival, rival.sex === loose?.sex);
    return loose ? person({ ...loose, certainty: 0 }, true) : [];
  });
}

function hasDeterminer(tree: Syntax, noun: Node, pattern: RegExp): boolean {
  return tree.children(noun, 'det', 'nummod', 'amod').some(({ form }) => pattern.test(form));
}

/** The witnesses of an entity's likelier sex, and how far they bear it out against the others. */
function consensusOf(all: readonly Witness[]): { witnesses: Witness[]; certainty: number } {
  const weightOf = (witnesses: readonly Witness[]): number => sum(witnesses, ({ certainty }) => certainty + 0.01);
  const witnesses = maxBy(groupBy(all, ({ sex }) => sex).values(), weightOf) ?? [];
  const doubt = witnesses.reduce((product, { certainty }) => product * (1 - certainty), 1);
  return { witnesses, certainty: (1 - doubt) * (weightOf(witnesses) / weightOf(all)) ** 2 };
}

/** The last before a word, or else the first; by binary search, since a book has thousands. */
function nearest(witnesses: readonly Witness[], word: Node): Witness {
  let [low, high] = [0, witnesses.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (witnesses[middle].word.sentence <= word.sentence) low = middle;
    else high = middle - 1;
  }
  return witnesses[low];
}
