import type { Node } from '../../document/model.ts';
import { GenderPairs } from '../../languages/grammar/gender-pairs.ts';
import { listedForm } from '../../languages/registry.ts';
import { kindOfNoun } from '../../resolve/english/nouns.ts';
import { append, maxBy } from '../../support/collections.ts';
import type { ParsedPair } from '../check.ts';
import type { Syntax } from '../syntax.ts';
import { kindOf, subjectOf } from './roles.ts';
import type { Person } from './sexes.ts';
import type { Sex } from './stated.ts';

/** Words of the translation that together give a person a gender: a noun phrase, or a predicate with its auxiliaries. */
export interface Carrier {
  kind: 'noun' | 'name' | 'predicate' | 'pronoun';
  head: Node;
  /** In order. Not all need show the gender. */
  words: readonly Node[];
  /** That they are about this person, by the word links. */
  link: number;
}

const LEAST_LINK = 0.2;
const LONG_ENDING = 4;
/** A noun's genitive often looks like its plural, and the source's noun is singular. */
const SURELY_PLURAL = 0.9;
const RANK = /^(?:assistant|deputy|associate|vice|acting|chief|head|contributing|managing)$/i;
const NOMINAL = /^(?:NOUN|PROPN|PRON|ADJ)$/;

/** Finds the words that agree with a person in the translation's trees, and reads and turns their gender. */
export class Carriers {
  private readonly tree: Syntax;
  private readonly predicates = new Map<Node, Node[]>();
  private readonly pairs: Record<'nouns' | 'determiners' | 'adjectives' | 'verbs' | 'pronouns', GenderPairs>;

  constructor(private readonly pair: ParsedPair) {
    const { source, target } = pair.trees;
    const { nouns, determiners, adjectives, verbs = '', pronouns } = pair.table;
    this.tree = target;
    this.pairs = {
      nouns: new GenderPairs(nouns),
      determiners: new GenderPairs(determiners, true),
      adjectives: new GenderPairs(adjectives),
      verbs: new GenderPairs(verbs),
      pronouns: new GenderPairs(pronouns, true),
    };
    for (const word of pair.source.sentences.flatMap(({ words }) => words)) {
      const isPredicate = /^(?:VERB|ADJ)$/.test(source.upos(word)) || source.children(word, 'cop').length > 0;
      const subject = isPredicate ? subjectOf(source, word) : undefined;
      if (subject) append(this.predicates, subject, word);
    }
  }

  of({ word, kind, bearer, sex }: Person): Carrier[] {
    const { tree } = this;
    if (kind === 'pronoun' && !this.predicates.has(word)) return [];
    const linked = this.translationOf(word, (other) => NOMINAL.test(tree.upos(other)) && this.isSingular(other));
    const found = linked && kind === 'noun' ? { ...linked, head: this.titleOf(linked.head, word) } : linked;
    const isFixed = found && this.hasOwnGender(found.head);
    if (isFixed && tree.relation(found.head) === 'nsubj') return [];
    const carriers: Carrier[] = [];
    if (found && !isFixed && (kind === 'noun' || kind === 'name'))
      carriers.push(...this.phraseOf(found, this.kindOf(word, kind, found.head), sex));
    const subject = found && this.topOf(found.head);
    if (word !== bearer || (subject && subject !== found.head && this.isAddedNoun(subject, word))) return carriers;
    const verb = subject && tree.relation(subject) === 'nsubj' ? tree.parent(subject) : undefined;
    // A possessor that the tree makes a subject is the parser's fault.
    const { source } = this.pair.trees;
    const isOfPossessed =
      verb &&
      this.pair
        .sourcesOf(verb)
        .some((each) => source.upos(each) === 'VERB' && subjectOf(source, each) === source.parent(word));
    const isModifier = /^(?:nmod|compound)$/.test(source.relation(word)) && (found?.head !== subject || isOfPossessed);
    const heads = new Map(found && verb && !isModifier ? [[verb, found.link]] : []);
    for (const predicate of this.predicates.get(word) ?? []) {
      const { head, link } = this.predicateFor(predicate) ?? {};
      if (!head || !link) continue;
      const own = this.subjectOf(head);
      if (own === subject || !own) heads.set(head, Math.max(link * (own || !subject ? 1 : 0.7), heads.get(head) ?? 0));
      else if (this.isAddedPronoun(own, word)) {
        heads.set(head, link);
        carriers.push({ kind: 'pronoun', head: own, words: [own], link });
      }
    }
    for (const [head, link] of heads) {
      for (const next of tree.children(head, 'conj', 'xcomp'))
        if (!heads.has(next) && this.sharesSubject(next, head)) heads.set(next, link);
      if (this.suitsPerson(head, word)) carriers.push(...this.predicateOf(head, link));
    }
    return carriers;
  }

  /** Whether a word's own form has this gender, whatever the parser makes of its context. */
  shows(word: Node, sex: Sex): boolean {
    const form = listedForm(word.form);
    const next = this.tree.next(word)?.form ?? '';
    if (this.pair.table.beforeVowel?.test(form) && /^[aeiouyh]/i.test(next.normalize('NFD'))) return false;
    // In "ingénieure-conseil" the first part is the head, and in "vice-présidente" the last.
    const forms = this.tree.upos(word) === 'NOUN' && sex === 'feminine' ? [form, ...this.leadingNoun(form)] : [form];
    const isOutweighed = sex === 'masculine' && this.tree.upos(word) === 'NOUN' && this.shows(word, 'feminine');
    return !isOutweighed && this.pairsFor(word).some((pairs) => forms.some((each) => pairs.shows(each, sex)));
  }

  /** The parser takes a rare word for a woman to be masculine: a noun with a long ending, or a name that lacks one. */
  needsNoParser(word: Node, sex: Sex): boolean {
    if (sex === 'masculine') return false;
    if (this.tree.upos(word) === 'NOUN')
      return this.pairs.nouns.endingLength(listedForm(word.form), sex) >= LONG_ENDING;
    return this.isUndeclined(word) && this.tree.children(word, 'case').some((each) => this.tree.upos(each) === 'ADP');
  }

  nameShows(name: Node, original: Node, sex: Sex): boolean {
    const { names } = this.pair.table;
    const { form } = name;
    if (sex === 'feminine' && this.isUndeclined(name)) return true;
    if (!names || form === original.form) return false;
    const isDeclined =
      /[^aeiouyhw]$/i.test(original.form) && !/m$/.test(original.form) && names.afterConsonant.test(form);
    return names[sex].test(form) || (sex === 'masculine' && isDeclined && !names.feminine.test(form));
  }

  /** A word of this gender in the other one, in lower case. */
  turned(word: Node, sex: Sex, head: Node): string | undefined {
    const form = listedForm(word.form);
    const isInCase = (name: string): boolean => this.tree.chance(head, 'Case', name) > 0.5;
    return this.pairsFor(word)
      .map((pairs) => pairs.turned(form, sex, isInCase))
      .find((turned) => turned !== undefined);
  }

  /** A man's name is declined, so one that is not is a woman's. */
  private isUndeclined(name: Node): boolean {
    const { tree } = this;
    const isOblique = /^(?:obj|iobj|obl|nmod)$/.test(tree.relation(name)) && tree.children(name, 'flat').length === 0;
    return isOblique && tree.upos(name) === 'PROPN' && (this.pair.table.names?.undeclined?.test(name.form) ?? false);
  }

  private leadingNoun(form: string): string[] {
    const hasCompounds = this.pair.morphology.grammar.shortestCompoundHead !== undefined;
    return hasCompounds ? [] : (form.match(/^\p{L}{7,}(?=-)/u) ?? []);
  }

  /** An "assistant coach" becomes the coach's assistant, and it is that noun which has the person's gender. */
  private titleOf(noun: Node, original: Node): Node {
    const { tree } = this;
    const parent = /^(?:nmod|obl|amod)$/.test(tree.relation(noun)) ? tree.parent(noun) : undefined;
    if (!parent || tree.upos(parent) !== 'NOUN' || parent.ord > noun.ord) return noun;
    const ranks = this.pair.trees.source.children(original, 'compound', 'amod').filter(({ form }) => RANK.test(form));
    return ranks.some((rank) => this.pair.viewOf(rank).strength(rank, parent) >= LEAST_LINK) ? parent : noun;
  }

  /** English writes titles with capitals, which makes them look like names. */
  private kindOf(word: Node, kind: 'noun' | 'name', translation: Node): 'noun' | 'name' {
    const isTitle =
      /^(?:person|agent)$/.test(kindOfNoun(word.form.toLowerCase())) && this.tree.upos(translation) === 'NOUN';
    return isTitle ? 'noun' : kind;
  }

  private pairsFor(word: Node): GenderPairs[] {
    const { nouns, determiners, adjectives, verbs, pronouns } = this.pairs;
    const byTag: Record<string, GenderPairs[]> = {
      NOUN: [nouns],
      PROPN: [nouns],
      DET: [determiners],
      PRON: [pronouns, determiners],
      ADJ: [adjectives],
      NUM: [determiners],
    };
    const isInflected = this.pair.table.verbs || this.tree.chance(word, 'VerbForm', 'Part') > 0.5;
    return byTag[this.tree.upos(word)] ?? (isInflected ? [verbs, adjectives] : []);
  }

  private translationOf(word: Node, accepts: (other: Node) => boolean): { head: Node; link: number } | undefined {
    const view = this.pair.viewOf(word);
    const links = view.linkedTo(word).map((head) => ({ head, link: view.strength(word, head) }));
    // Of a noun and its adjective, both linked, the noun is meant.
    const rank = ({ head, link }: (typeof links)[number]): number =>
      link * (links.some((other) => other.head === this.tree.parent(head) && accepts(other.head)) ? 0.4 : 1);
    return maxBy(
      links.filter(({ head, link }) => link >= LEAST_LINK && accepts(head)),
      rank,
    );
  }

  private predicateFor(predicate: Node): { head: Node; link: number } | undefined {
    const { tree } = this;
    const isPredicate = (word: Node): boolean =>
      /^(?:VERB|AUX)$/.test(tree.upos(word)) ||
      tree.children(word, 'cop').length > 0 ||
      (tree.upos(word) === 'ADJ' && tree.relation(word) !== 'amod');
    const found = [predicate, ...this.pair.trees.source.children(predicate, 'cop', 'aux')]
      .map((word) => this.translationOf(word, isPredicate))
      .find((each) => each);
    if (!found) return undefined;
    const head = /^(?:aux|cop)$/.test(tree.relation(found.head)) ? tree.parent(found.head) : found.head;
    // A participle that hangs on a noun agrees with that noun.
    const isAttribute = head && /^(?:acl|amod)$/.test(tree.relation(head));
    const isReduced = isAttribute && this.pair.trees.source.relation(predicate) !== 'acl';
    return head && !isReduced ? { head, link: found.link } : undefined;
  }

  private subjectOf(predicate: Node): Node | undefined {
    const { tree } = this;
    for (let word: Node | undefined = predicate; word; word = tree.parent(word)) {
      const [subject] = tree.children(word, 'nsubj', 'csubj');
      const relation = tree.relation(word);
      if (/^(?:acl|amod)$/.test(relation) && (!subject || tree.chance(subject, 'PronType', 'Rel', 'Int') > 0.5))
        return tree.parent(word);
      if (subject || !/^(?:conj|xcomp)$/.test(relation)) return subject;
    }
    return undefined;
  }

  private sharesSubject(word: Node, governor: Node): boolean {
    const { tree } = this;
    if (tree.children(word, 'nsubj', 'csubj').length > 0) return false;
    if (tree.relation(word) === 'conj') return this.isClaimedByNoOther(word, governor);
    return tree.children(governor, 'obj', 'iobj').every((object) => tree.chance(object, 'Reflex', 'Yes') > 0.5);
  }

  /** Where subjects are dropped, a coordinated verb may have one of its own, which only the source shows. */
  private isClaimedByNoOther(word: Node, governor: Node): boolean {
    const { source } = this.pair.trees;
    const subjectsOf = (predicate: Node): (Node | undefined)[] =>
      this.pair.sourcesOf(predicate).map((original) => {
        const head = /^(?:aux|cop)$/.test(source.relation(original)) ? source.parent(original) : original;
        return head && subjectOf(source, head);
      });
    const shared = subjectsOf(governor);
    return subjectsOf(word).every((subject) => !subject || shared.includes(subject));
  }

  /** "wo sie anfing" for "to start": a pronoun that the source does not have, and so nobody else's. */
  private isAddedPronoun(word: Node, person: Node): boolean {
    const form = listedForm(word.form);
    const isPronoun = this.pairs.pronouns.shows(form, 'masculine') || this.pairs.pronouns.shows(form, 'feminine');
    const isFree = (original: Node): boolean =>
      original === person || !NOMINAL.test(this.pair.trees.source.upos(original));
    return isPronoun && !/^(?:i|you|s?he)$/i.test(person.form) && this.pair.sourcesOf(word).every(isFree);
  }

  /** Where "the exhibition" is put before a title that holds a name, the verb agrees with that noun. */
  private isAddedNoun(word: Node, name: Node): boolean {
    const { source } = this.pair.trees;
    const isTitle = (each: Node): boolean => each.sentence === name.sentence && kindOf(source, each) === 'noun';
    return this.tree.upos(word) === 'NOUN' && !this.pair.sourcesOf(word).some(isTitle);
  }

  /** The verb of "I" must not be in the third person, as it is where the clause was turned round. */
  private suitsPerson(head: Node, person: Node): boolean {
    const { tree } = this;
    const verbs = [head, ...tree.children(head, 'aux', 'cop')];
    const chanceOf = (...persons: string[]): number =>
      Math.max(...verbs.map((verb) => tree.chance(verb, 'Person', ...persons)));
    if (!/^(?:i|you|me)$/i.test(person.form)) return chanceOf('1', '2') < 0.5;
    if (/^you$/i.test(person.form) && this.pair.table.address.formalVerb === 'third') return chanceOf('1') < 0.5;
    return chanceOf('1', '2') > 0.3 || this.subjectOf(head) !== undefined || chanceOf('3') < 0.5;
  }

  private predicateOf(head: Node, link: number): Carrier[] {
    const { tree } = this;
    const { plainPredicates, plainBeforeInfinitive, agreeingAuxiliaries, verbs } = this.pair.table;
    if (plainPredicates) return [];
    const isPlain = (word: Node): boolean => {
      const next = tree.next(word);
      return Boolean(next && plainBeforeInfinitive?.test(listedForm(word.form)) && tree.upos(next) === 'VERB');
    };
    const own = tree.children(head, 'aux', 'cop');
    const first = own.length === 0 && tree.relation(head) === 'conj' ? tree.parent(head) : undefined;
    const auxiliaries = first ? tree.children(first, 'aux', 'cop') : own;
    const agrees =
      !agreeingAuxiliaries ||
      tree.upos(head) === 'ADJ' ||
      auxiliaries.length === 0 ||
      auxiliaries.some(({ form }) => agreeingAuxiliaries.test(listedForm(form)));
    const inflects = (word: Node): boolean =>
      /^(?:VERB|AUX|ADJ)$/.test(tree.upos(word)) &&
      this.isSingular(word) &&
      !isPlain(word) &&
      (verbs !== undefined || tree.upos(word) === 'ADJ' || tree.chance(word, 'VerbForm', 'Part') > 0.5) &&
      (this.shows(word, 'masculine') || this.shows(word, 'feminine'));
    const words = [...own, head].filter(inflects).sort((a, b) => a.ord - b.ord);
    return agrees && words.length > 0
      ? [{ kind: 'predicate', head: words.includes(head) ? head : words[0], words, link }]
      : [];
  }

  private phraseOf({ head, link }: { head: Node; link: number }, kind: 'noun' | 'name', sex: Sex): Carrier[] {
    const { tree } = this;
    if (tree.upos(head) === 'PRON' || (kind === 'name' && tree.upos(head) !== 'PROPN')) return [];
    if (kind === 'noun' && tree.upos(head) !== 'ADJ' && !this.pairs.nouns.knows(listedForm(head.form))) return [];
    const isUsual = sex === 'feminine' && this.pair.table.masculineForWomen?.test(listedForm(head.form));
    if (kind === 'noun' && isUsual && tree.chance(head, 'Gender', 'Masc') > 0.5) return [];
    const modifiers = tree.children(head, 'det', 'amod').flatMap((child) => [child, ...tree.children(child, 'conj')]);
    const words = [...modifiers, head].sort((a, b) => a.ord - b.ord);
    return [{ kind, head, words, link }];
  }

  /** "das Mädchen" and "la víctima" keep their gender, and so does what agrees with them. */
  private hasOwnGender(noun: Node): boolean {
    if (this.tree.upos(noun) !== 'NOUN') return false;
    const { epicenes } = this.pair.morphology.grammar;
    return (epicenes?.test(listedForm(noun.form)) ?? false) || this.tree.chance(noun, 'Gender', 'Neut') > 0.5;
  }

  /** A word for the polite "you" may be plural, and its adjective still singular. */
  private isSingular(word: Node): boolean {
    return (
      this.tree.chance(word, 'Number', 'Plur') < (this.tree.upos(word) === 'NOUN' ? SURELY_PLURAL : 0.5) ||
      (this.tree.chance(word, 'Person', '2') > 0.5 && this.tree.upos(word) === 'PRON')
    );
  }

  /** The head of the name or the apposition that a word is part of. */
  private topOf(word: Node): Node {
    const parent = this.tree.parent(word);
    return parent && /^(?:flat|appos|compound)$/.test(this.tree.relation(word)) ? this.topOf(parent) : word;
  }
}
