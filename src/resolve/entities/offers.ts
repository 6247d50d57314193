import { relationOf } from '../../document/tree.ts';
import { maxBy, sum } from '../../support/collections.ts';
import { type Cluster, LEAST_FIT, type Member } from './cluster.ts';
import { relativesMeant } from './kinship.ts';
import type { Members } from './members.ts';
import type { NameIndex } from './name-index.ts';
import { mainSubject } from './syntax.ts';
import { isIndividual } from './traits.ts';

/** An entity that a mention may join. */
export interface Offer {
  cluster: Cluster;
  probability: number;
  antecedent?: Member;
}

/** For each entity, a factor from 0 to 1 for what speaks against it. */
export type Objection = (cluster: Cluster) => number;

/** Added to the network's probability: for a person of the same name at any distance, and for a known relative. */
const SAME_NAME = 1.5;
const RELATIVE = 2;
/** A factor, for a person who has just been described. */
const INTRODUCED = 4;
/** Shares of other entities' probability that go to the last subject, and to the nearest person who fits. */
const NEW_SUBJECT = 1.5;
const NEAREST = 0.2;
/** A factor: the last subject is a little likelier than no antecedent at all. */
const UNCLAIMED = 1.2;
/** In sentences. */
const REACH = 3;

/** The network's probabilities summed by entity, with what it cannot see added, and each weighed by its objection. */
export function offersFor(member: Member, members: Members, names: NameIndex, objection: Objection): Offer[] {
  const offers = new Map<Cluster, Offer>();
  const add = (cluster: Cluster | undefined, probability: number, antecedent?: Member): void => {
    if (!cluster) return;
    const offer = offers.get(cluster) ?? { cluster, probability: 0, antecedent };
    offer.probability += probability * objection(cluster);
    offers.set(cluster, offer);
  };
  const total = (): number => sum(offers.values(), ({ probability }) => probability);
  let offered = 0;
  for (const { candidate, probability } of member.candidate.antecedents) {
    const antecedent = members.of(candidate);
    add(antecedent?.cluster, probability, antecedent);
    if (antecedent?.cluster) offered += probability;
  }
  const refused = offered - total();
  for (const cluster of names.bearersOf(member.readings[0].names)) add(cluster, SAME_NAME);
  for (const cluster of relativesMeant(member, members)) add(cluster, RELATIVE);
  for (const offer of offers.values())
    if (introduces(offer.cluster, member, members, names)) offer.probability *= INTRODUCED;
  if (mayBePerson(member)) {
    const nearest = refused > offered / 2 ? nearestPerson(member, members, objection) : undefined;
    add(nearest?.cluster, refused * NEAREST, nearest);
    const subject = lastSubject(member, members);
    const favourite = maxBy(offers.values(), ({ probability }) => probability);
    // The network likes to link "she" to an earlier "she", even past a sentence that is all about another person.
    if (favourite && !isRecent(favourite.cluster, member, members))
      add(subject?.cluster, favourite.probability * NEW_SUBJECT, subject);
    // It also doubts that a nurse is "he".
    if (offered < 0.5 && member.readings[0].human > 0) add(subject?.cluster, (1 - offered) * UNCLAIMED, subject);
  }
  return [...offers.values()];
}

/** Whether it is a pronoun like "he" or "she". */
export const mayBePerson = ({ person, readings }: Member): boolean =>
  person === 3 && readings.some(({ many, Neut }) => many + Neut === 0);

/** The news describes a person in one sentence, and names them in the next. */
function introduces(cluster: Cluster, member: Member, members: Members, names: NameIndex): boolean {
  const [own] = member.readings;
  if (cluster.traits.names.length > 0 || !own.names.some(({ words, title }) => title ?? words.length > 1)) return false;
  const { sentence } = member.mention.head;
  const subject = mainSubject(members, sentence - 1);
  const isNew = own.thing === 0 && names.bearersOf(own.names).length === 0;
  return (
    isNew && subject?.sort === 'noun' && subject === cluster.members[0] && member === mainSubject(members, sentence)
  );
}

function nearestPerson({ mention, position }: Member, members: Members, objection: Objection): Member | undefined {
  const fits = ({ cluster, person = 3, position: own }: Member): boolean =>
    own < position && person === 3 && !!cluster && isIndividual(cluster.traits) && objection(cluster) > LEAST_FIT;
  for (let back = 0; back <= REACH; back++) {
    const fitting = members.inSentence(mention.head.sentence - back).filter(fits);
    if (fitting.length > 0) return fitting.find((other) => relationOf(other.mention.head) === 'nsubj') ?? fitting[0];
  }
  return undefined;
}

/** For the subject of a sentence, that of the one before, if it names or describes a person. */
function lastSubject(member: Member, members: Members): Member | undefined {
  const { sentence } = member.mention.head;
  const subject = member === mainSubject(members, sentence) ? mainSubject(members, sentence - 1) : undefined;
  return subject?.cluster && subject.sort !== 'pronoun' && isIndividual(subject.cluster.traits) ? subject : undefined;
}

function isRecent(cluster: Cluster, { mention: { head } }: Member, members: Members): boolean {
  return [head.sentence - 1, head.sentence].some((at) => members.inSentence(at).some((one) => one.cluster === cluster));
}
