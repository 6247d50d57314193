import { listedKind } from '../english/nouns.ts';
import { wordSet } from '../english/words.ts';
import { at, isVerb, type Token } from './tokens.ts';

/** A pleonastic "it" stands for nothing ("it is hard to say"); a clausal one for a statement ("it means that …"). */
export type NonReferential = 'pleonastic' | 'clausal';

const COPULAS = wordSet('be become seem appear remain prove feel sound look get');
const RAISING_VERBS = wordSet('seem appear happen turn follow matter occur strike look sound feel depend help');
const WEATHER_VERBS = wordSet('rain snow hail drizzle thunder');
const AMBIENT_WORDS = wordSet(`
  late early dark sunny cloudy windy rainy foggy stormy noon midnight dawn dusk o'clock time morning afternoon evening
  night spring summer autumn winter monday tuesday wednesday thursday friday saturday sunday`);
/** "It is ready to go" has a referent, unlike "it is wise to go". */
const CONTROL_PREDICATES = wordSet(`
  able unable ready about going due willing eager set supposed meant designed used intended expected forced allowed
  bound sure likely unlikely trying planning scheduled made built required committed`);
const GERUND_PREDICATES = wordSet('worth use good fun nice pointless');
const EVALUATING_VERBS = wordSet('make find think consider deem believe feel');
const IDIOM_VERBS = wordSet('face damn blow');
const CLAUSAL_SUBJECT_VERBS = wordSet('mean happen depend matter');
const CLAUSAL_OBJECT_VERBS = wordSet('do believe doubt know admit deny say mean swear regret help');
const CLAUSAL_PREDICATES = wordSet('true okay ok alright because why');
const COMPLEMENTIZERS = wordSet('that whether if how why what when who');
/** How many tokens may lie between a verb and the clause that "it" holds the place of. */
const REACH = 8;

/** Judges the "it" at a position by the words around it. */
export function nonReferentialUse(tokens: readonly Token[], position: number): NonReferential | undefined {
  const before = at(tokens, position - 1);
  if (before.tag === 'AUX' && before.lemma === 'be' && !isVerb(at(tokens, position + 1))) {
    return afterCopula(tokens, position + 1);
  }
  const verb = mainVerbAfter(tokens, position);
  if (verb !== undefined) return asSubject(tokens, verb);
  return isVerb(before) ? asObject(tokens, position) : undefined;
}

function isAdverb({ tag, text }: Pick<Token, 'tag' | 'text'>): boolean {
  return tag === 'ADV' || text === 'not' || text === "n't" || text === 'all';
}

function mainVerbAfter(tokens: readonly Token[], position: number): number | undefined {
  let verb: number | undefined;
  for (let next = position + 1; next <= position + REACH; next++) {
    const token = at(tokens, next);
    const raised = token.text === 'to' && at(tokens, next + 1).text === 'be' && verb !== undefined;
    if (isVerb(token) && verb !== undefined && tokens[verb].lemma === 'be' && !token.text.endsWith('ing')) break;
    if (isVerb(token)) verb = next;
    else if (!isAdverb(token) && !raised) break;
  }
  return verb;
}

function asSubject(tokens: readonly Token[], verb: number): NonReferential | undefined {
  const { lemma } = tokens[verb];
  const rest = tokens.slice(verb + 1, verb + 1 + REACH);
  if (WEATHER_VERBS.has(lemma)) return 'pleonastic';
  if (lemma === 'come' && rest[0]?.text === 'to' && at(tokens, verb - 2).text === 'when') return 'pleonastic';
  if (lemma === 'turn' && rest[0]?.text === 'out') return 'pleonastic';
  if (RAISING_VERBS.has(lemma) && opensFiniteClause(tokens, verb + 1)) return 'pleonastic';
  if (/^(take|cost|hurt|pay)$/.test(lemma) || rest[0]?.text === 'sense') {
    if (rest.some((_, offset) => opensInfinitive(tokens, verb + 1 + offset))) return 'pleonastic';
  }
  if (COPULAS.has(lemma)) return afterCopula(tokens, verb + 1);
  return CLAUSAL_SUBJECT_VERBS.has(lemma) ? 'clausal' : undefined;
}

function opensInfinitive(tokens: readonly Token[], position: number): boolean {
  return (
    at(tokens, position).text === 'to' && at(tokens, position + 1).tag !== 'DET' && isVerb(at(tokens, position + 1))
  );
}

function opensFiniteClause(tokens: readonly Token[], position: number): boolean {
  const words = tokens.slice(position, position + 3).map(({ text }) => text);
  const opening =
    /^((to )?(me|us|him|her|them|you) )?(that|as if|as though|whether|what|how|like (i|we|you|s?he|they))\b/;
  return opening.test(words.join(' ')) || /^(i|we|he|she|they|there)$/.test(words[0]);
}

function afterCopula(tokens: readonly Token[], start: number): NonReferential | undefined {
  let first = start;
  while (isAdverb(at(tokens, first)) && !AMBIENT_WORDS.has(tokens[first].text)) first++;
  const [predicate, next] = [at(tokens, first), at(tokens, first + 1)];
  if (next.tag !== 'NOUN' && AMBIENT_WORDS.has(predicate.text)) return 'pleonastic';
  if (predicate.tag === 'NUM' && listedKind(next.text) === 'time') return 'pleonastic';
  if (next.text === "o'clock" || predicate.text === 'until') return 'pleonastic';
  if (GERUND_PREDICATES.has(predicate.text) && next.text.endsWith('ing')) return 'pleonastic';
  if (opensFiniteClause(tokens, first) || isExtraposed(tokens, first)) return 'pleonastic';
  return CLAUSAL_PREDICATES.has(predicate.text) ? 'clausal' : undefined;
}

/** Whether the predicate that starts at `first` is followed by its true subject, a clause. */
function isExtraposed(tokens: readonly Token[], first: number): boolean {
  const predicate = at(tokens, first);
  const nominal = predicate.tag === 'DET' || predicate.tag === 'POSS';
  for (let position = first + 1; position <= first + REACH; position++) {
    const token = at(tokens, position);
    if (opensInfinitive(tokens, position)) return !CONTROL_PREDICATES.has(predicate.text) && predicate.tag !== 'VERB';
    // In "it is a tool that cuts", the clause is a relative one.
    if (COMPLEMENTIZERS.has(token.text)) return !(nominal && token.text !== 'who' && isVerb(at(tokens, position + 1)));
    if (position === first + 1 && predicate.tag === 'ADJ' && opensFiniteClause(tokens, position)) return true;
    if (isVerb(token) || /^(PUNCT|EDGE|CCONJ|SCONJ)$/.test(token.tag)) return false;
    if (token.tag === 'ADP' && !/^(for|of|to)$/.test(token.text)) return false;
  }
  return false;
}

function asObject(tokens: readonly Token[], position: number): NonReferential | undefined {
  const { lemma } = tokens[position - 1];
  let next = position + 1;
  while (isAdverb(at(tokens, next))) next++;
  if (EVALUATING_VERBS.has(lemma) && at(tokens, next).tag === 'ADJ' && isExtraposed(tokens, next)) return 'pleonastic';
  if (IDIOM_VERBS.has(lemma) || (lemma === 'make' && /^(ADP|PUNCT)$/.test(at(tokens, next).tag))) return 'pleonastic';
  return CLAUSAL_OBJECT_VERBS.has(lemma) ? 'clausal' : undefined;
}
