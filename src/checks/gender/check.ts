import type { Node } from '../../document/model.ts';
import { type Features, featuresOf, probabilityOf, type Weights } from '../../learn/linear/model.ts';
import { lazyWeights } from '../../learn/linear/stored.ts';
import { withCapitalsOf } from '../../pronouns/capitals.ts';
import { kindOfNoun, listedKind } from '../../resolve/english/nouns.ts';
import { groupBy, maxBy, sum } from '../../support/collections.ts';
import { type ParsedPair, quoted, type Suspicion } from '../check.ts';
import type { Syntax } from '../syntax.ts';
import { type Carrier, Carriers } from './carriers.ts';
import { type Person, peopleOf } from './sexes.ts';
import { type Sex, statedSex } from './stated.ts';
import stored from './weights.json' with { type: 'json' };

/** Words that give a person the other gender than the source seems to. */
export interface Clash {
  person: Person;
  carrier: Carrier;
  /** Those of its words whose form shows that gender. */
  showing: readonly Node[];
  features: Features;
}

/** English nouns for people whose translations mostly have one gender for both sexes. */
const UNISEX =
  /^(?:person|victim|star|superstar|figure|member|child|kid|baby|infant|character|guest|witness|genius|legend|icon|celebrity|hostage|model|fan|individual|human|being|creature|angel|devil|monster|personality|authority|force|voice|head|parent|orphan|idol|guard|sentry|recruit|minor|one|type|subject|target|prodigy|spouse|god|single)$/i;
const UD_GENDERS = { masculine: 'Masc', feminine: 'Fem' };
const FLOOR = 0.02;
/** Below this, the source counts as silent. */
const LEAST_CERTAINTY = 0.1;
const LEAST_ANIMATE = 0.2;
/** Across sentences, a resolver is surer of who is who than it should be where both sexes are spoken of. */
const REMOTE = 0.4;
/** An edit is made unasked from this probability on, and only where the source leaves no doubt. */
const SAFE = { probability: 0.9, certainty: 0.95 };

const opposite = (sex: Sex): Sex => (sex === 'feminine' ? 'masculine' : 'feminine');

const FEATURES = [
  'bias',
  'certainty*',
  'loose *',
  'nearby',
  'description',
  'indefinite',
  'no*',
  '* is *',
  'parser',
  'head shows it',
  'a word contradicts',
];
const shippedWeights = lazyWeights(stored, FEATURES);

/** Finds the nouns, names, adjectives and verbs that give a person another gender than the source does. */
export function checkGender(pair: ParsedPair, weights: Weights = shippedWeights()): Suspicion[] {
  const carriers = new Carriers(pair);
  const rated = clashesIn(pair, carriers).map((clash) => ({
    ...clash,
    probability: probabilityOf(clash.features, weights),
  }));
  const likeliest = [...groupBy(rated, ({ carrier }) => carrier.head).values()].flatMap(
    (same) => maxBy(same, ({ probability }) => probability) ?? [],
  );
  const ofSentence = groupBy(likeliest, ({ carrier }) => carrier.head.sentence);
  return likeliest.map((clash) => {
    const { person, carrier, showing, probability } = clash;
    const forms = mended(clash, carriers, pair);
    const isSafe = (other: typeof clash): boolean =>
      other.carrier.kind === 'predicate' &&
      // A predicate may rightly follow a noun's own gender.
      other.person.kind !== 'noun' &&
      other.probability >= SAFE.probability &&
      other.person.certainty >= SAFE.certainty &&
      mended(other, carriers, pair) !== undefined;
    const words = phraseIn(carrier, showing);
    const [sex, gender] = [person.sex === 'feminine' ? 'female' : 'male', opposite(person.sex)];
    const who = person.bearer === person.witness ? '' : ` (${quoted(person.witness)})`;
    return {
      bead: pair.viewOf(person.word).bead,
      words,
      probability,
      reason: `${quoted(person.bearer)} is ${sex}${who}, but ${quoted(...words)} is ${gender}.`,
      conflicts: [{ side: 'source', words: [person.witness] }],
      forms,
      safe:
        (ofSentence.get(carrier.head.sentence) ?? []).every(isSafe) && leavesNone(clash, ofSentence, carriers, pair),
    };
  });
}

/** Whether every word of the sentence that shows the wrong gender changes too, or plainly belongs to a noun. */
function leavesNone(
  { carrier, person }: Clash,
  ofSentence: ReadonlyMap<number, readonly Clash[]>,
  carriers: Carriers,
  { target, trees }: ParsedPair,
): boolean {
  const { sentence } = carrier.head;
  const changed = new Set(ofSentence.get(sentence)?.flatMap(({ showing }) => showing));
  const mayAgree = (word: Node): boolean =>
    trees.target.relation(word) === 'nsubj'
      ? trees.target.upos(word) === 'PRON'
      : /^(?:VERB|AUX|ADJ)$/.test(trees.target.upos(word)) && trees.target.relation(word) !== 'amod';
  return target.sentences[sentence].words.every(
    (word) => changed.has(word) || !mayAgree(word) || !carriers.shows(word, opposite(person.sex)),
  );
}

/** A noun with the article or adjectives before it, or a predicate's head with the auxiliary before it. */
function phraseIn({ kind, head, words: all }: Carrier, showing: readonly Node[]): Node[] {
  const words = [head];
  for (const word of all.toReversed()) if (word.ord === words[0].ord - 1) words.unshift(word);
  return kind === 'noun' || showing.some((word) => word.ord < head.ord) ? words : [head];
}

/** None unless the tables know the other form of every word that must change. */
function mended({ person, carrier }: Clash, carriers: Carriers, pair: ParsedPair): Map<Node, string> | undefined {
  if (carrier.kind === 'name') return undefined;
  if (carrier.kind === 'noun' && statedSex(pair.trees.source, person.word)) return undefined;
  const forms = new Map<Node, string>();
  for (const word of carrier.words) {
    const form = carriers.turned(word, opposite(person.sex), carrier.head);
    if (form === undefined && !carriers.shows(word, person.sex)) return undefined;
    if (form !== undefined && form !== word.form.toLowerCase()) forms.set(word, withCapitalsOf(word.form, form));
  }
  return forms.size > 0 ? forms : undefined;
}

/** The name of a show may hold a person's, and a chain may run into a noun for a thing. */
function isThing({ bearer, certainty }: Person, { source, trees }: ParsedPair): boolean {
  const { type } = source.resolution?.candidates.get(bearer)?.referent ?? {};
  if (!type || certainty >= 1 || trees.source.upos(bearer) === 'PRON') return false;
  return (type.person ?? 0) + (type.animal ?? 0) < Math.max(LEAST_ANIMATE, 0.5 - certainty);
}

function isIndefinite(tree: Syntax, noun: Node): boolean {
  return tree.children(noun, 'det').some(({ form }) => /^an?$/i.test(form));
}

/** `type` is the resolver's probability that it stands for a person. */
function isForPerson({ form }: Node, type: number | undefined, isDescription: boolean): boolean {
  const kind = kindOfNoun(form.toLowerCase());
  if (UNISEX.test(form) || !/^(?:man|woman|person|agent|thing)$/.test(kind)) return false;
  if (kind !== 'agent' && kind !== 'thing') return true;
  return type === undefined ? kind === 'agent' || (isDescription && !listedKind(form.toLowerCase())) : type > 0.5;
}

export function clashesIn(pair: ParsedPair, carriers: Carriers = new Carriers(pair)): Clash[] {
  const { source, target } = pair.trees;
  return peopleOf(source).flatMap((person) =>
    carriers.of(person).flatMap((carrier) => {
      const { word, kind, bearer, sex, certainty, isLoose, nearby } = person;
      const wrong = opposite(sex);
      const showing = carrier.words.filter((each) =>
        carrier.kind === 'name' && each === carrier.head
          ? carriers.nameShows(each, word, wrong)
          : carriers.shows(each, wrong),
      );
      const telling = carrier.kind === 'noun' ? [...new Set([carrier.head, ...showing])] : showing;
      // A noun has some gender, though the parser states none for a bare predicate.
      const anyGender = (each: Node): number =>
        target.upos(each) === 'NOUN' ? target.chance(each, 'Gender', 'Masc', 'Fem', 'Neut') || 1 : 1;
      const byParser =
        sum(telling, (each) => target.chance(each, 'Gender', UD_GENDERS[wrong]) / anyGender(each)) / telling.length;
      if (showing.length === 0 || (byParser < 0.15 && !carriers.needsNoParser(carrier.head, wrong))) return [];
      const isNoun = kind === 'noun' || carrier.kind === 'noun';
      const nounKind = kindOfNoun(word.form.toLowerCase());
      const type = pair.source.resolution?.candidates.get(word)?.referent?.type.person;
      if (isNoun && !isForPerson(word, type, word !== bearer)) return [];
      if (isThing(person, pair)) return [];
      // "a Ferrari" is a make, and not the person.
      if (!isNoun && kind === 'name' && isIndefinite(source, word)) return [];
      if (certainty < LEAST_CERTAINTY && !isLoose) return [];
      const values = {
        bias: 1,
        certainty,
        'certainty, log': Math.log(certainty + FLOOR),
        [`loose ${isNoun ? 'noun' : 'name'}`]: isLoose,
        // The pronouns around matter only as far as the chain leaves doubt.
        nearby: nearby + (1 - nearby) * certainty ** 3 * (person.isRemote ? REMOTE : 1),
        description: word !== bearer,
        indefinite: bearer === word && isIndefinite(source, word),
        'noun for a thing': isNoun && nounKind === 'thing' && (type ?? 0) < 0.8,
        'noun for a person or a tool': isNoun && nounKind === 'agent',
        'no person': type === undefined ? 0 : 1 - type,
        [`${carrier.kind} is ${wrong}`]: 1,
        parser: Math.log(byParser + FLOOR),
        'head shows it': showing.includes(carrier.head),
        'a word contradicts': carrier.kind !== 'name' && carrier.words.some((each) => carriers.shows(each, sex)),
      };
      return { person, carrier, showing, features: featuresOf(values) };
    }),
  );
}
