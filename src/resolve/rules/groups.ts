import { isHuman } from '../english/nouns.ts';
import { SUBORDINATORS } from '../english/words.ts';
import type { Phrase } from './phrases.ts';
import { at, isVerb } from './tokens.ts';

const MOST_CONJUNCTS = 6;
/** Bounds the nesting of "a of b of c", and so the size of the output. */
const LONGEST_SPAN = 30;

/** Builds larger phrases from simple ones: attributes, appositions and coordinations. Gives all, ordered by head. */
export function groupPhrases(simple: readonly Phrase[]): Phrase[] {
  const withAttributes = attachOfPhrases(simple.filter((phrase) => !phrase.parent));
  const coordinations = coordinate(withAttributes);
  const all = [...simple, ...coordinations].sort((a, b) => a.head - b.head || a.end - b.end);
  const outermost = all.filter((phrase) => !phrase.parent);
  for (const [position, phrase] of outermost.entries()) relate(phrase, outermost[position - 1]);
  return all;
}

function between(left: Phrase, right: Phrase): string {
  const gap = left.tokens.slice(left.end + 1, right.start);
  return gap.map(({ text }) => text).join(' ');
}

function attachOfPhrases(phrases: readonly Phrase[]): Phrase[] {
  for (let position = phrases.length - 1; position > 0; position--) {
    const [left, right] = [phrases[position - 1], phrases[position]];
    if (left.form !== 'noun' || between(left, right) !== 'of' || right.end - left.start > LONGEST_SPAN) continue;
    right.parent = left;
    right.role = 'attribute';
    left.end = right.end;
  }
  return phrases.filter((phrase) => !phrase.parent);
}

function coordinate(phrases: readonly Phrase[]): Phrase[] {
  const coordinations: Phrase[] = [];
  for (let last = 1; last < phrases.length; last++) {
    const gap = between(phrases[last - 1], phrases[last]);
    if (gap !== 'and' && gap !== ', and') continue;
    let first = last - 1;
    while (first > 0 && last - first < MOST_CONJUNCTS && isListed(phrases[first - 1], phrases[first])) first--;
    const conjuncts = phrases.slice(first, last + 1);
    if (gap !== 'and' && conjuncts.length === 2) continue;
    if (conjuncts.some(({ parent }) => parent) || joinsClauses(phrases[first], phrases[last])) continue;
    const { tokens, start, head } = phrases[first];
    const kind = conjuncts.some((conjunct) => isHuman(conjunct.kind)) ? 'person' : phrases[first].kind;
    const form = conjuncts.some((conjunct) => conjunct.form === 'deictic') ? 'deictic' : 'coordination';
    const whole: Phrase = { tokens, start, end: phrases[last].end, head, form, kind, plural: true, role: 'other' };
    for (const conjunct of conjuncts) conjunct.parent = whole;
    coordinations.push(whole);
  }
  return coordinations;
}

function isListed(left: Phrase, right: Phrase): boolean {
  return !left.parent && between(left, right) === ',' && Boolean(left.name) === Boolean(right.name);
}

/** In "she sold the house and he left", the "and" stands between clauses. */
function joinsClauses(first: Phrase, last: Phrase): boolean {
  const before = at(first.tokens, first.start - 1);
  const governed = before.tag === 'ADP' || isVerb(before);
  const after = at(last.tokens, last.end + 1);
  const finiteFollows = isVerb(after) && !after.text.endsWith('ing');
  return (governed && finiteFollows) || (last.form !== 'noun' && (governed || first.form !== 'noun'));
}

/** Finds the roles that the neighbouring words show, without a look at the verb. */
function relate(phrase: Phrase, previous: Phrase | undefined): void {
  const { tokens, start } = phrase;
  const before = at(tokens, start - 1);
  const afterPreposition = (before.tag === 'ADP' || before.text === 'to') && !SUBORDINATORS.has(before.text);
  if (phrase.role === 'possessor') return;
  if (afterPreposition) phrase.role = previous?.form === 'noun' && previous.end === start - 2 ? 'attribute' : 'oblique';
  else if (previous && isApposition(previous, phrase)) phrase.apposedTo = previous;
}

function isApposition(left: Phrase, right: Phrase): boolean {
  if (left.form !== 'noun' || right.form !== 'noun' || between(left, right) !== ',') return false;
  if (Boolean(left.name) === Boolean(right.name) || left.plural !== right.plural || left.apposedTo) return false;
  const [name, description] = left.name ? [left, right] : [right, left];
  const after = at(right.tokens, right.end + 1);
  if (isVerb(after) || after.tag === 'ADV' || name.kind === 'time') return false;
  if (name.kind === 'name') return description.kind !== 'thing' && description.kind !== 'time';
  return isHuman(name.kind)
    ? isHuman(description.kind) || description.kind === 'agent'
    : name.kind === description.kind;
}
