import { entitiesFrom } from '../../src/document/coreference.ts';
import type { Document, Mention, Node, Sentence } from '../../src/document/model.ts';
import { compareNodes, createNode } from '../../src/document/node.ts';
import { unparsedSentence } from '../../src/document/sentence.ts';
import { append } from '../../src/support/collections.ts';
import { type Random, seededRandom, shuffled } from '../../src/support/random.ts';
import * as words from './story-words.ts';

/**
 * Short made-up texts of kinds that the corpora hardly have. `[a the nurse]` is a mention of the entity a, and `[a ∅]`
 * the dropped subject of the next word that is no mention. Entities up to c are people, o is a firm, the others things.
 */

type Gender = 'f' | 'm';

interface Person {
  gender: Gender;
  first: string;
  last: string;
  /** A mention with these words. */
  as(text: string): string;
  name: string;
  he: string;
  him: string;
  his: string;
  /** The text with its possessives filled in. */
  does(deed: string): string;
}

class Dice {
  /** The number of the story. */
  turn = 0;

  constructor(private readonly random: Random) {}

  one<Value>(values: readonly Value[]): Value {
    return values[this.random(values.length)];
  }

  some<Value>(values: readonly Value[]): Value[] {
    return shuffled(values, this.random);
  }

  of(...texts: string[]): string {
    return this.one(texts);
  }

  gender(): Gender {
    return this.one(['f', 'm'] as const);
  }

  person(id: string, gender: Gender = this.gender(), last: string = this.one(words.SURNAMES)): Person {
    // Each of a story's people draws from a part of the list, so that none shares a first name.
    const first = this.one(words.FIRST_NAMES[gender].filter((_, at) => 'abc'[(at + this.turn) % 3] === id));
    const as = (text: string): string => `[${id} ${text}]`;
    const [he, him, his] = (gender === 'f' ? ['she', 'her', 'her'] : ['he', 'him', 'his']).map(as);
    const name = as(this.of(first, first, `${first} ${last}`));
    return { gender, first, last, as, name, he, him, his, does: (deed) => deed.replace('~', his) };
  }

  /** A different deed for each. */
  deeds(...people: Person[]): string[] {
    return this.some(words.DEEDS)
      .slice(0, people.length)
      .map((deed, at) => people[at].does(deed));
  }
}

const other = (gender: Gender): Gender => (gender === 'f' ? 'm' : 'f');

function pronounFirst(dice: Dice): string {
  const a = dice.person('a');
  const b = dice.person('b', other(a.gender));
  const [first, second, third, fourth] = dice.deeds(a, a, a, b);
  const state = dice.one(words.STATES);
  const name = dice.of(a.name, a.name, a.as(`the ${dice.one(words.ROLES)}`));
  const opening = dice.of(
    `${dice.of('after', 'when', 'as soon as', 'once', 'before', 'the day that')} ${a.he} ${first}`,
    `${dice.of('although', 'because', 'since', 'as', 'even though', 'while')} ${a.he} was ${state}`,
    `${dice.of('on', 'during', 'after', 'before')} ${a.his} ${dice.of('first day', 'last visit', 'trip', 'holiday', 'interview', 'birthday')}`,
    `${dice.of('despite', 'because of', 'in spite of')} ${a.his} ${dice.of('age', 'doubts', 'injury', 'debts', 'cold')}`,
    `to ${a.his} ${dice.of('surprise', 'relief', 'regret')}`,
  );
  return dice.of(
    `${opening} , ${name} ${second} .`,
    `${opening} , ${name} ${second} . ${dice.of('then', 'later')} ${a.he} ${third} .`,
    `${b.name} ${fourth} . ${opening} , ${name} ${second} .`,
    `${opening} , ${name} ${dice.one(words.MEETINGS)} ${b.name} . ${b.he} ${fourth} .`,
    `${a.name} ${third} . ${opening} , ${b.name} ${fourth} .`,
  );
}

function descriptionFirst(dice: Dice): string {
  const [a, b] = [dice.person('a'), dice.person('b')];
  const [[job, deeds], [otherJob, otherDeeds]] = dice.some(Object.entries(words.OCCUPATIONS));
  const [deed, later] = dice.some(deeds).map(a.does);
  const described = a.as(`the ${dice.of('', dice.one(words.EPITHETS), dice.one(words.EPITHETS))} ${job}`);
  const opening = `${described} ${dice.one(words.NEWS)} .`;
  const [name, otherName] = [a, b].map(({ as, first, last }) => as(`${first} ${last}`));
  return dice.of(
    `${opening} ${name} ${deed} .`,
    `${opening} ${name} ${deed} . ${dice.of(a.he, a.as(a.last))} ${dice.of('also', 'later')} ${later} .`,
    `${opening} ${dice.of('on Tuesday', 'last week', 'in Lisbon')} , ${name} ${deed} .`,
    `${name} ${deed} . ${described} ${dice.of('also', 'then')} ${later} .`,
    `${name} ${deed} . ${b.as(`the ${otherJob}`)} ${b.does(dice.one(otherDeeds))} .`,
    `${opening} ${otherName} ${dice.one(words.MEETINGS)} ${dice.of(a.him, a.as(`the ${job}`))} .`,
    `${opening} ${dice.of('meanwhile ,', 'elsewhere ,', '')} ${otherName} ${b.does(dice.one(otherDeeds))} .`,
  );
}

function sameSurname(dice: Dice): string {
  const a = dice.person('a');
  const b = dice.person('b', dice.one([other(a.gender), other(a.gender), a.gender]), a.last);
  const titles = dice.one([
    { m: 'Mr.', f: 'Mrs.' },
    { m: 'Mr', f: 'Ms' },
    { m: 'Mr.', f: 'Miss' },
    { m: 'Lord', f: 'Lady' },
  ]);
  const isTitled = a.gender !== b.gender && dice.one([true, true, false]);
  const full = ({ as, gender, first, last }: Person): string => as(`${isTitled ? titles[gender] : first} ${last}`);
  const again = (person: Person): string => (isTitled ? full(person) : dice.of(full(person), person.as(person.first)));
  const [x, y] = dice.some([a, b]);
  const short = (person: Person): string =>
    a.gender === b.gender ? again(person) : dice.of(person.he, person.he, again(person));
  const deeds = dice.deeds(a, b, x, y, x);
  const join = (): string => dice.of('.', '.', ', and', ', but', 'while');
  return `${full(a)} ${deeds[0]} ${join()} ${full(b)} ${deeds[1]} . ${short(x)} ${deeds[2]} ${join()} ${short(y)} ${deeds[3]} . ${dice.of('', `${again(x)} ${deeds[4]} .`)}`;
}

function changingSubjects(dice: Dice): string {
  const [roles, things] = [dice.some(words.ROLES), dice.some(words.THINGS)];
  const [gender, tense, isNamed] = [dice.gender(), dice.one([0, 1]), dice.one([false, false, true])];
  const turns = [...dice.of('ab', 'abc')].map((id, at) => {
    const person = dice.person(id, dice.one([gender, gender, gender, other(gender)]));
    const [first, second] = dice.some(words.HANDLINGS).map((forms) => forms[tense]);
    const thing = 'tuv'[at];
    const object = dice.of(
      `[${thing} it]`,
      `[${thing} it]`,
      `the ${things[at + 3]}`,
      `${person.his} ${things[at + 3]}`,
    );
    const subject = isNamed
      ? person.name
      : person.as(`${dice.of('the', 'the', 'our')} ${roles[at]}`).replace('our', '[w our]');
    return `${subject} ${first} [${thing} ${dice.of('the', 'a')} ${things[at]}] ${dice.of('.', '.', '. then', ', and')} ${person.he} ${second} ${object} .`;
  });
  return turns.join(' ');
}

function lastingSubject(dice: Dice): string {
  const a = dice.person('a');
  const b = dice.person('b', other(a.gender));
  const deeds = dice.deeds(a, b, a);
  const [meeting, thing] = [dice.one(words.MEETINGS), dice.one(words.THINGS)];
  return dice.of(
    `${a.name} ${deeds[0]} . ${b.name} ${deeds[1]} . ${a.he} ${meeting} ${b.him} .`,
    `${a.name} ${meeting} ${b.name} . ${b.he} gave ${a.him} [t a ${thing}] . [t it] ${dice.one(words.FAULTS)} .`,
    `${a.name} ${deeds[0]} . [t the ${thing}] ${dice.one(words.FAULTS)} . ${a.he} ${deeds[2]} .`,
    `${a.name} ${deeds[0]} . ${b.as(`the ${dice.one(words.ROLES)}`)} ${meeting} ${a.him} . ${a.he} was ${dice.one(words.STATES)} .`,
    `[p ${a.name} and ${b.name}] ${dice.of('went out', 'got married', 'shared a flat')} . [p they] were ${dice.one(words.STATES)} , but ${b.he} ${deeds[1]} .`,
  );
}

function relatives(dice: Dice): string {
  const { elder, younger, gender } = dice.one(words.KIN);
  const [a, b] = [dice.person('a', gender), dice.person('b')];
  const figure = a.as(`the ${dice.one(words.FIGURES[gender])}`);
  const [named, again] = dice.one([
    [figure, figure],
    [a.name, a.as(a.first)],
  ]);
  const [kin, child] = [younger[b.gender], b.gender === 'f' ? 'girl' : 'boy'];
  const isParent = /^(mo|fa)ther/.test(elder);
  const opening = dice.of(
    `${named} had ${b.as(`a ${dice.of('', 'little', 'young')} ${kin}`)} .`,
    `${named} lived with ${b.as(`${a.his} ${kin}`)} .`,
    isParent
      ? `${named} ${gender === 'f' ? dice.of('bore', 'gave birth to') : 'raised'} ${b.as(`a ${dice.of(child, kin)}`)} .`
      : `${named} raised ${b.as(`${a.his} ${kin}`)} .`,
  );
  const likes = dice.of(
    'adored',
    'took after',
    'often helped',
    'resembled',
    'never obeyed',
    'was as tall as',
    'wrote to',
  );
  const ending = dice.of(
    '',
    `${again} ${dice.of('was proud of', 'worried about', 'sang to', 'spoiled')} ${b.as(`${a.his} ${isParent ? dice.of('child', kin) : kin}`)} .`,
    `${dice.of('everyone liked', 'a stranger asked for', 'the neighbours praised')} ${b.as(`${again.replace(']', " 's]")} ${kin}`)} .`,
  );
  return `${opening} ${b.as(`the ${dice.of(child, child, 'child')}`)} ${likes} ${a.as(`${b.his} ${elder}`)} . ${ending}`;
}

function thingsAndFirms(dice: Dice): string {
  const a = dice.person('a');
  const [first, second] = dice.some(words.THINGS);
  const [[verb], [later]] = dice.some(words.HANDLINGS);
  const [who, pronoun] = dice.one([
    [a.name, a.he],
    ['[a I]', '[a I]'],
    ['[w we]', '[w we]'],
  ]);
  const both = `${who} ${dice.of(verb, 'bought', 'rented')} [p [t a ${first}] and [u a ${second}]] ${dice.of('', 'yesterday', 'online')} .`;
  const [firm, one, fault] = [`[o ${dice.one(words.FIRMS)}]`, dice.of('t', 'u'), dice.one(words.FAULTS)];
  return dice.of(
    `${both} [${one} it] ${fault} , so ${pronoun} ${later} [${one} it] .`,
    `${both} [p they] were ${dice.of('cheap', 'heavy', 'dirty')} , and ${pronoun} ${later} [p them] .`,
    `${both} [t the ${first}] ${fault} . ${pronoun} ${later} [t it] .`,
    `${who} ${verb} [t a ${first}] . ${pronoun} ${dice.of('liked', 'changed', 'noted', 'forgot')} [t its] ${dice.of('colour', 'price', 'size')} .`,
    `${who} ${verb} [t the ${first}] because [t it] ${fault} .`,
    `${firm} hired ${a.name} in May . ${dice.of('[o it]', '[o the company]', '[o the firm]')} ${dice.of('paid', 'promoted', 'trained')} ${a.him} ${dice.of('well', 'quickly')} .`,
    `${a.name} left ${firm} . ${a.he} disliked [o its] ${dice.of('plans', 'owners', 'prices')} .`,
  );
}

function droppedSubjects(dice: Dice): string {
  const gender = dice.gender();
  const [name, otherName] = [gender, other(gender)].map((own) => dice.one(words.SPANISH_NAMES[own]));
  const [article, noun, clitic] = dice.one(words.SPANISH_THINGS);
  const [form, subject] = dice.one([
    [2, `[a ${name}]`],
    [2, `[a ${name}]`],
    [0, '[a ∅]'],
    [1, '[a ∅]'],
    [3, `[a [b ${name}] y [c ${otherName}]]`],
  ] as const);
  const [first, second] = dice.some(words.SPANISH_HANDLINGS).map((forms) => forms[form]);
  const [deed, otherDeed] = dice.some(words.SPANISH_DEEDS);
  const time = (): string => dice.one(words.SPANISH_TIMES);
  const opening = `${subject} ${first} [t ${article} ${noun}] .`;
  const handled = `${dice.of('', '', 'luego', 'entonces')} [a ∅] [t ${clitic}] ${second} ${time()}`;
  return dice.of(
    `${opening} ${handled} .`,
    `${opening} ${handled} ${dice.of('y', 'pero', '.', 'porque', 'cuando')} [a ∅] ${deed[form]} ${time()} .`,
    `${opening} ${dice.of('después', 'más tarde', '')} [a ∅] ${deed[form]} ${time()} . ${handled} .`,
    `${opening} [t ∅] era muy ${clitic === 'la' ? dice.of('bonita', 'vieja', 'cara') : dice.of('bonito', 'viejo', 'caro')} . ${handled} .`,
    `[a ${name}] ${deed[2]} ${time()} . [a ∅] estaba ${dice.of('cansad', 'content', 'enferm')}${gender === 'f' ? 'a' : 'o'} . [b ${otherName}] ${otherDeed[2]} ${time()} porque [b ∅] tenía prisa .`,
    `cuando [a ∅] ${deed[2]} , [a ${name}] ${dice.one(words.SPANISH_HANDLINGS)[2]} [t ${article} ${noun}] .`,
  );
}

const KINDS = {
  en: [pronounFirst, descriptionFirst, sameSurname, changingSubjects, lastingSubject, relatives, thingsAndFirms],
  es: [droppedSubjects],
};

export function stories(language: keyof typeof KINDS, count: number): Document[] {
  const dice = new Dice(seededRandom(1));
  return Array.from({ length: count }, (_, index) => {
    dice.turn = index;
    return documentOf(KINDS[language][index % KINDS[language].length](dice), index, language);
  });
}

function documentOf(story: string, index: number, language: string): Document {
  const mentions = new Map<string, Mention[]>();
  const lines = story
    .replace(/\ba (?=[aeiou])/g, (article, at) => (language === 'en' && story[at - 1] !== '[' ? 'an ' : article))
    .split(/(?<= \.) /);
  const sentences = lines.filter((line) => line.trim()).map((line, at) => sentenceOf(line, at, mentions));
  const typeOf = (id: string): string =>
    'abcw'.includes(id) ? 'person' : id === 'o' ? 'organization' : id === 'p' ? '' : 'object';
  const entities = entitiesFrom(
    { index },
    [...mentions].map(([id, own]) => ({ mentions: own, type: typeOf(id) })),
  );
  return { id: `story-${index + 1}`, index, file: 'stories', language, sentences, entities };
}

function sentenceOf(line: string, index: number, mentions: Map<string, Mention[]>): Sentence {
  const forms: string[] = [];
  const open: { id: string; start: number }[] = [];
  const spans: { id: string; start: number; end: number }[] = [];
  for (const token of line.match(/\[\w|\]|[^\s\]]+/g) ?? []) {
    if (token.startsWith('[')) open.push({ id: token[1], start: forms.length });
    else if (token === ']') spans.push({ ...(open.pop() as (typeof open)[0]), end: forms.length });
    else if (token !== '∅') forms.push(forms.length > 0 ? token : token[0].toUpperCase() + token.slice(1));
  }
  const sentence = unparsedSentence(
    { index, id: `${index + 1}`, line: index + 1 },
    forms.map((form) => ({ form })),
  );
  const zeros: Node[] = [];
  for (const { id, start, end } of spans) {
    const nodes = sentence.words.slice(start, end);
    if (nodes.length === 0) {
      const verb = spans.find((span) => span.start === start && span.end > start)?.end ?? start;
      nodes.push(createNode({ sentence: index, ord: start, emptyOrd: 1, deps: `${verb + 1}:nsubj` }));
      zeros.push(nodes[0]);
    }
    append(mentions, id, { nodes, head: nodes[0], headOrigin: 'placeholder' });
  }
  return { ...sentence, nodes: [...sentence.words, ...zeros].sort(compareNodes) };
}
