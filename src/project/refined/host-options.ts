import type { Node } from '../../document/model.ts';
import { attribute } from '../../document/node.ts';
import { childrenOf, relationOf } from '../../document/tree.ts';
import type { FeatureSink } from '../../learn/linear/numbered.ts';
import { isFiniteClause, predicateOf } from '../zeros/clause.ts';
import type { Evidence } from './evidence.ts';
import { FEATURES, type Option } from './features.ts';
import type { ExpectedPlace } from './pronoun-place.ts';
import { governorsOf, ROLES, type Role } from './source-pronoun.ts';
import { coarseTag, TAGS } from './syntax.ts';
import { CONTENT, kindSet } from './word-profile.ts';

const SIGNS = [
  'host',
  'linked',
  'linked at all',
  'linked with the governor',
  'linked with the governor at all',
  'linked with an auxiliary',
  'after the governor',
  'before the governor',
  'taken by another pronoun',
  'taken by another word',
  'distance',
  'near the words before',
  'near the words after',
  'function word',
  'ends its clause',
  'heads the governor',
  'serves the governor',
  'role filled by a pronoun',
  'role filled by a phrase',
  'not finite',
  'an argument',
  'has an auxiliary',
  'person agrees',
  'person differs',
  'number differs',
  'resolved zero',
  'resolved zero in its entity',
] as const;
const BY_ROLE = FEATURES.grid(ROLES, SIGNS, (role, sign) => `${role} host: ${sign}`);
const SHARED = FEATURES.family(SIGNS, (sign) => `host: ${sign}`);
const TAGGED = FEATURES.grid(ROLES, TAGS, (role, tag) => `${role} host tagged ${tag}`);

const MAY_HOST = CONTENT | kindSet('short', 'auxiliary');
const ENDS_CLAUSE = kindSet('edge', 'comma', 'stop', 'coordinator', 'subordinator');
const RELATIONS_OF: Record<Role, readonly string[]> = {
  subject: ['nsubj', 'csubj'],
  object: ['obj', 'iobj'],
  possessor: ['nmod', 'det'],
};

/** The words that might carry a pronoun which the target drops: its verb, or the noun that it possesses. */
export function hostOptions(evidence: Evidence, role: Role, expected: ExpectedPlace, sink: FeatureSink): Option[] {
  const { source, target, resolved } = evidence.pair;
  const [pronoun] = evidence.words;
  const [governor, ...auxiliaries] = governorsOf(source, pronoun, role);
  const isPronoun = (word: Node): boolean => source.readings(word).length > 0;
  const isOther = (word: Node): boolean => word !== governor && !auxiliaries.includes(word) && source.isContent(word);
  const add: AddSign = (sign, value) => {
    sink.add(SHARED[sign], Number(value));
    sink.add(BY_ROLE[role][sign], Number(value));
  };

  const options: Option[] = [];
  for (const word of expected.words()) {
    if (!target.is(word, MAY_HOST)) continue;
    const [inside, withGovernor] = [evidence.inside(word), evidence.link(governor, word)];
    const withAuxiliary = Math.max(0, ...auxiliaries.map((auxiliary) => evidence.link(auxiliary, word)));
    const afterGovernor = evidence.link(governor, target.neighbour(word, -1));
    const isVerb = role !== 'possessor' && (word.upos === 'VERB' || word.upos === 'AUX' || target.isVerbStem(word));
    if (inside + withGovernor + withAuxiliary + afterGovernor === 0 && !isVerb) continue;
    add('host', 1);
    add('linked', inside);
    add('linked at all', Math.min(1, 10 * inside));
    add('linked with the governor', withGovernor);
    add('linked with the governor at all', Math.min(1, 10 * withGovernor));
    add('linked with an auxiliary', Math.sqrt(withAuxiliary));
    add('after the governor', afterGovernor);
    add('before the governor', evidence.link(governor, target.neighbour(word, 1)));
    add('taken by another pronoun', evidence.outside(word, isPronoun));
    add('taken by another word', evidence.outside(word, isOther));
    add('distance', expected.distanceTo(word));
    add('near the words before', expected.support(word, -1));
    add('near the words after', expected.support(word, 1));
    add('function word', !target.isContent(word));
    add('ends its clause', target.is(target.neighbour(word, 1), ENDS_CLAUSE));
    if (resolved) {
      sink.add(TAGGED[role][coarseTag(word)]);
      addSyntax(evidence, role, word, governor, add);
    }
    options.push({ first: word, last: word, isHost: true, groups: [sink.endGroup()] });
  }
  return options;
}

/** A subject's host is a predicate, though it need not be a verb. Some treebanks give every noun a person. */
function isArgument(word: Node): boolean {
  return ['NOUN', 'PROPN'].includes(word.upos) && ['nsubj', 'obj', 'iobj', 'obl', 'nmod'].includes(relationOf(word));
}

type AddSign = (sign: (typeof SIGNS)[number], value: number | boolean) => void;

function addSyntax(evidence: Evidence, role: Role, word: Node, governor: Node | undefined, add: AddSign): void {
  const { target, resolved } = evidence.pair;
  const sentence = target.sentenceOf(word);
  const predicate = predicateOf(target, word);
  const children = childrenOf(sentence, word);
  // A light verb heads the noun that has its meaning, and an auxiliary serves its main word.
  add('heads the governor', Math.max(0, ...children.map((child) => evidence.link(governor, child))));
  add('serves the governor', predicate === word ? 0 : evidence.link(governor, predicate));
  const filler = childrenOf(sentence, predicate).find((child) => RELATIONS_OF[role].includes(relationOf(child)));
  if (filler) add(target.readings(filler).length > 0 ? 'role filled by a pronoun' : 'role filled by a phrase', 1);
  if (role === 'subject' && isArgument(word)) {
    add('an argument', 1);
    return;
  }
  const [{ person, number }] = evidence.readings;
  const ownPerson = attribute(word.feats, role === 'subject' ? 'Person' : 'Person[psor]');
  if (ownPerson && person) add(ownPerson === `${person}` ? 'person agrees' : 'person differs', 1);
  if (role !== 'subject') return;
  const zero = resolved?.zeroUnder(predicate);
  if (resolved && zero) {
    const { backward, forward } = resolved.chainSupport(zero.mention.head, evidence.entity);
    add('resolved zero', zero.confidence);
    add('resolved zero in its entity', Math.sqrt(Math.max(backward, forward)));
  }
  const hasAuxiliary = children.some(({ upos }) => upos === 'AUX');
  const ownNumber = attribute(word.feats, 'Number');
  add('not finite', !isFiniteClause(target, predicate));
  add('has an auxiliary', hasAuxiliary);
  if (ownNumber && number) add('number differs', (ownNumber === 'Sing') !== (number === 'singular'));
}
