import type { Document, Mention, Node } from '../../document/model.ts';
import { attribute, hasFeature, isEmptyNode } from '../../document/node.ts';
import type { MentionCandidate, Referent } from '../../document/resolution.ts';
import { childrenOf, relationOf } from '../../document/tree.ts';
import type { Language, Pronoun } from '../../languages/language.ts';
import { type PersonWords, personWordsOf } from '../../languages/person-words.ts';
import { languageOf } from '../../languages/registry.ts';
import { readingsOf } from '../../languages/word-kind.ts';
import { bareForm, type Name, nameOf, sexOfFirstName } from './names.ts';
import { type Gender, type Traits, UNKNOWN } from './traits.ts';

export interface Description {
  sort: 'pronoun' | 'name' | 'noun';
  /** Of a pronoun that has one. A reflexive that serves all persons has none. */
  person?: 1 | 2 | 3;
  /** Several where the form leaves a choice, as German "sie" does. */
  readings: readonly Traits[];
}

const GENDER_OF = { masculine: 'Masc', inanimate: 'Masc', feminine: 'Fem', neuter: 'Neut' } as const;
/** The weights of evidence that falls short of proof. */
const WEIGHTS = {
  fullName: 0.6,
  loneName: 0.25,
  tag: 0.5,
  type: 0.5,
  pluralNoun: 0.4,
  singular: 0.1,
  plural: 0.6,
  it: 0.35,
};

/** Reads what a document's mentions say of their referents. */
export class MentionReader {
  private readonly language: Language | undefined;
  private readonly words: PersonWords;
  /** Where nouns have no gender, that of a pronoun tells a person from a thing. */
  private readonly hasNaturalGender: boolean;
  /** Many are first names too, but tell no sex. */
  private readonly surnames = new Set<string>();

  constructor(
    private readonly document: Document,
    mentions: Iterable<Mention>,
  ) {
    this.language = languageOf(document.language);
    this.words = personWordsOf(document.language);
    const nouns = document.sentences.flatMap(({ words }) => words.filter(({ upos }) => upos === 'NOUN'));
    const gendered = nouns.filter(({ feats }) => feats.includes('Gender=')).length;
    this.hasNaturalGender = document.language === 'en' || 2 * gendered < nouns.length;
    for (const mention of mentions) {
      const { words = [], title } = nameOf(mention, this.words) ?? {};
      if (words.length > 1 || (title && !/^(?:aunt|uncle|sir|don|doña)$/.test(title)))
        this.surnames.add(words[words.length - 1]);
    }
  }

  describe({ mention, referent }: Pick<MentionCandidate, 'mention' | 'referent'>): Description {
    const { head, nodes } = mention;
    const dependents = childrenOf(this.document.sentences[head.sentence], head).filter((word) => nodes.includes(word));
    if (dependents.some((word) => relationOf(word) === 'conj') && nodes.some(({ upos }) => upos === 'CCONJ')) {
      const isChoice = nodes.some(({ form }) => form === 'or');
      return { sort: 'noun', readings: [{ ...UNKNOWN, many: isChoice ? 0 : 1, isCoordination: !isChoice }] };
    }
    const pronoun = this.pronoun(head);
    if (pronoun) return pronoun;
    const name = nameOf(mention, this.words);
    if (name) return { sort: 'name', readings: [this.ofName(name, head, referent)] };
    return { sort: 'noun', readings: [this.ofNoun(head, referent)] };
  }

  /** 1 or 2 for a pronoun or a verb of that person. */
  personOf(word: Node): number | undefined {
    return this.pronoun(word)?.person ?? (Number(attribute(word.feats, 'Person')) || undefined);
  }

  isSelf(word: Node): boolean {
    const pronoun = this.pronoun(word);
    return pronoun?.person === 1 && pronoun.readings.every(({ many }) => many === 0);
  }

  /** Whether words that stand alone, as a label does, are a title or start with a first name. */
  namesPerson(words: readonly Node[]): boolean {
    if (words.some((word) => this.words.nouns.has(bareForm(word)))) return true;
    return words[0].upos === 'PROPN' && sexOfFirstName(bareForm(words[0]), this.document.language) !== undefined;
  }

  private pronoun(word: Node): Description | undefined {
    const isTagged = isEmptyNode(word) || hasFeature(word, 'PronType', 'Prs');
    const listed = isEmptyNode(word) ? [] : this.listedReadings(word);
    if (listed.length === 0 && !isTagged && word.upos !== 'PRON') return undefined;
    const readings = listed.length > 0 ? listed : isTagged ? [taggedReading(word)] : [];
    if (readings.length === 0) return { sort: 'pronoun', readings: [UNKNOWN] };
    const { person, kind } = readings[0];
    const weight = listed.length > 0 || person !== 3 ? 1 : WEIGHTS.tag;
    return {
      sort: 'pronoun',
      person: person === 3 && kind.startsWith('reflexive') && !readings[0].number ? undefined : person,
      readings: readings.flatMap((reading) => this.ofPronoun(reading, weight)),
    };
  }

  /** Of one person: the polite one for a capital in mid-sentence, else the parser's. */
  private listedReadings(word: Node): Pronoun[] {
    const listed = readingsOf(this.language, word).filter(
      ({ kind }) => kind !== 'demonstrative' && kind !== 'relative',
    );
    const before = this.document.sentences[word.sentence].words[word.ord - 2];
    const isPolite = /^\p{Lu}\p{Ll}/u.test(word.form) && /^[\p{L},]/u.test(before?.form ?? '');
    const wanted = isPolite ? 2 : Number(attribute(word.feats, 'Person'));
    const { person } = listed.find((reading) => reading.person === wanted) ?? listed[0] ?? {};
    return listed.filter((reading) => reading.person === person);
  }

  private ofPronoun({ person, number, genders = [] }: Pronoun, weight: number): Traits[] {
    const many = number === 'plural' ? weight * (person === 3 ? WEIGHTS.plural : 1) : 0;
    const one = number === 'singular' ? weight : 0;
    if (person === 1 || person === 2) return [{ ...UNKNOWN, one, many, human: one }];
    if (genders.length === 0 || many > 0) return [{ ...UNKNOWN, one: one * WEIGHTS.plural, many }];
    return [...new Set(genders.map((gender) => GENDER_OF[gender]))].map((gender) => {
      const isPerson = this.hasNaturalGender && gender !== 'Neut';
      const thing = this.hasNaturalGender && gender === 'Neut' ? weight * WEIGHTS.tag : 0;
      return {
        ...UNKNOWN,
        [gender]: weight,
        one: isPerson ? one : one * WEIGHTS[gender === 'Neut' ? 'it' : 'plural'],
        human: isPerson ? weight : 0,
        thing,
      };
    });
  }

  private ofName(name: Name, head: Node, referent: Referent | undefined): Traits {
    const { words, title } = name;
    const stated = title === undefined ? undefined : this.words.nouns.get(title);
    if (stated) return { ...UNKNOWN, names: [name], [stated]: 1, one: 1, human: 1 };
    const traits = { ...UNKNOWN, names: [name], ...(title ? { human: 1 } : personhoodOf(referent)) };
    const isGroup = referent ? referent.number.Plur > 0.5 : hasFeature(head, 'Number', 'Plur');
    if (isGroup || traits.thing > 0) return traits;
    const isFirstName = words.length > 1 || !this.surnames.has(words[0]);
    const [sex, sureness] = isFirstName ? this.sexOf(words[0], referent) : [];
    const weight = (sureness ?? 0) * WEIGHTS[words.length > 1 ? 'fullName' : 'loneName'];
    const human = Math.max(traits.human, !referent && sex ? WEIGHTS.type : weight);
    return { ...traits, ...(sex && { [sex]: weight }), one: Math.max(weight, human * WEIGHTS.singular), human };
  }

  /** By the network where it has seen the name, else by a list of first names. */
  private sexOf(firstName: string, referent: Referent | undefined): [Gender, number] | [] {
    if (!referent) {
      const sex = sexOfFirstName(firstName, this.document.language);
      return sex ? [sex, 1] : [];
    }
    const sex = referent.gender.Fem > referent.gender.Masc ? 'Fem' : 'Masc';
    return [sex, surenessOf(referent.gender[sex])];
  }

  /** The network's guess at a noun's sex is left out: a mayor or a nurse may be anyone. */
  private ofNoun(head: Node, referent: Referent | undefined): Traits {
    const traits = { ...UNKNOWN, ...personhoodOf(referent) };
    if (head.upos !== 'NOUN' && head.upos !== 'PROPN') return traits;
    if (hasFeature(head, 'Number', 'Plur')) return { ...traits, many: WEIGHTS.pluralNoun };
    const nounGenders = this.hasNaturalGender ? [] : (attribute(head.feats, 'Gender')?.split(',') ?? []);
    // "A patient" may be "they".
    if (!this.words.nouns.has(bareForm(head))) return { ...traits, nounGenders, one: traits.human * WEIGHTS.singular };
    const sex = this.words.nouns.get(bareForm(head));
    return { ...UNKNOWN, ...(sex && { [sex]: 1 }), nounGenders, one: WEIGHTS.plural, human: 1 };
  }
}

function taggedReading(word: Node): Pronoun {
  // French "sa" and German "seine" agree with what is owned.
  const suffix = word.upos === 'DET' ? '[psor]' : '';
  const [number, gender] = ['Number', 'Gender'].map((name) => attribute(word.feats, name + suffix));
  const genders = (['masculine', 'feminine', 'neuter'] as const).filter((own) => gender?.includes(GENDER_OF[own]));
  return {
    kind: hasFeature(word, 'Reflex', 'Yes') ? 'reflexive' : 'personal',
    person: ([1, 2, 3] as const).find((person) => hasFeature(word, 'Person', `${person}`)),
    number: number === undefined ? undefined : number === 'Sing' ? 'singular' : 'plural',
    genders,
    subject: false,
  };
}

const surenessOf = (probability: number): number => Math.max(0, 2 * probability - 1);

function personhoodOf(referent: Referent | undefined): Pick<Traits, 'human' | 'thing'> {
  const { person = 0.5, animal = 0 } = referent?.type ?? {};
  return { human: WEIGHTS.type * surenessOf(person), thing: WEIGHTS.type * surenessOf(1 - person - animal) };
}
