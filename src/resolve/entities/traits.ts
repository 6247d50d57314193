import { type Name, nameConflict, nameKey } from './names.ts';

export const GENDERS = ['Masc', 'Fem', 'Neut'] as const;
export type Gender = (typeof GENDERS)[number];

/** What is known of a mention or of a whole entity. Each number is a weight of evidence, where 1 is proof. */
export interface Traits extends Record<Gender, number> {
  /** The grammatical genders of its last noun, which pronouns may take whatever the referent is. */
  nounGenders: readonly string[];
  one: number;
  many: number;
  /** It is "A and B", and nothing singular has joined it since. */
  isCoordination: boolean;
  human: number;
  thing: number;
  names: readonly Name[];
}

export const UNKNOWN: Traits = {
  Masc: 0,
  Fem: 0,
  Neut: 0,
  nounGenders: [],
  one: 0,
  many: 0,
  isCoordination: false,
  human: 0,
  thing: 0,
  names: [],
};

const MOST_NAMES = 8;
/** Factors for a conflict of number: between things, and with a coordination. */
const LOOSE_NUMBER = 0.1;
const COORDINATION = 2;
/** What is left of a link's probability against one proof. */
const AGAINST_PROOF = 0.004;

export const hasName = ({ names }: Traits, name: Name): boolean => names.some((own) => nameKey(own) === nameKey(name));

/** The traits of two that are one. The cost does not grow with the entities. */
export function pooled(a: Traits, b: Traits): Traits {
  const isNew = (name: Name): boolean => !hasName(a, name);
  return {
    Masc: a.Masc + b.Masc,
    Fem: a.Fem + b.Fem,
    Neut: a.Neut + b.Neut,
    nounGenders: b.nounGenders.length > 0 ? b.nounGenders : a.nounGenders,
    one: a.one + b.one,
    many: a.many + b.many,
    isCoordination: b.isCoordination || (a.isCoordination && b.many > 0),
    human: a.human + b.human,
    thing: a.thing + b.thing,
    names: b.names.length > 0 ? [...a.names, ...b.names.filter(isNew)].slice(0, MOST_NAMES) : a.names,
  };
}

/** How far evidence outweighs its opposite, from 0 to 1. */
const lead = (own: number, opposite: number): number => Math.max(0, Math.min(1, own - opposite));

export const humanity = ({ human, thing }: Traits): number => lead(human, thing);

export const isIndividual = (traits: Traits): boolean => humanity(traits) >= 0.3 && traits.one > traits.many;

const genderLead = (traits: Traits, gender: Gender): number =>
  lead(traits[gender], Math.max(...GENDERS.map((other) => (other === gender ? 0 : traits[other]))));

function genderConflict(a: Traits, b: Traits): number {
  const [own, other] = [a, b].map((traits) => GENDERS.find((gender) => genderLead(traits, gender) > 0));
  if (!own || !other || own === other) return 0;
  const isGrammatical = (gender: Gender, pronoun: Traits, noun: Traits): boolean =>
    pronoun.human + pronoun.nounGenders.length === 0 && noun.nounGenders.includes(gender);
  if (isGrammatical(own, a, b) || isGrammatical(other, b, a)) return 0;
  return Math.min(genderLead(a, own), genderLead(b, other));
}

function opposed(a: Traits, b: Traits, trait: 'one' | 'human', opposite: 'many' | 'thing'): number {
  const oneWay = (x: Traits, y: Traits): number => lead(x[trait], x[opposite]) * lead(y[opposite], y[trait]);
  return oneWay(a, b) + oneWay(b, a);
}

/** A firm is "it" and "they" by turns, so number counts little but for people and coordinations. */
function numberConflict(a: Traits, b: Traits): number {
  const [one, many] = a.one - a.many > b.one - b.many ? [a, b] : [b, a];
  if (many.isCoordination) return Math.min(1, COORDINATION * opposed(a, b, 'one', 'many'));
  return opposed(a, b, 'one', 'many') * (humanity(one) > 0 ? 1 : LOOSE_NUMBER);
}

/** Places and firms often have several names, so only those of people conflict. */
function namesConflict(a: Traits, b: Traits): number {
  if (a.names.length === 0 || b.names.length === 0) return 0;
  const conflict = Math.min(...a.names.map((name) => nameConflict(name, b.names)));
  return conflict * Math.min(1, 2 * Math.max(humanity(a), humanity(b)));
}

/** A factor for the probability that two are one: 1 unless something speaks against it. */
export function compatibility(a: Traits, b: Traits): number {
  const conflicts = genderConflict(a, b) + numberConflict(a, b) + opposed(a, b, 'human', 'thing') + namesConflict(a, b);
  return AGAINST_PROOF ** conflicts;
}
