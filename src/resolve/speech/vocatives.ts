import { hasFeature } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import type { Member } from '../entities/cluster.ts';
import type { Members } from '../entities/members.ts';
import { humanity } from '../entities/traits.ts';
import { isDash } from './dashes.ts';
import { isQuotationMark } from './quotations.ts';
import type { RunningText } from './running-text.ts';

const MOST_WORDS = 5;
/** The relations of a name in a list, or beside another word for the same person. */
const LISTED = ['appos', 'conj', 'flat'];

const isEdge = (form: string): boolean => /^[.!?¿¡:。！？…]/.test(form) || isQuotationMark(form) || isDash(form);
const isComma = (form: string): boolean => /^[,，]$/.test(form);

/** A name or a noun for a person that punctuation sets off, as in "Thank you, Anna." Parsers miss many. */
export function isVocative({ mention, sort, readings }: Member, text: RunningText, members: Members): boolean {
  const { nodes, head } = mention;
  const [traits] = readings;
  if (sort === 'pronoun' || traits.many > 0 || nodes.length > MOST_WORDS) return false;
  const { first, last } = text.stretchOf(nodes);
  const [before, after] = [text.formAt(first - 1), text.formAt(last + 1)];
  const opens = nodes[0].ord === 1 || isEdge(before);
  const isSetOff = opens || isComma(before) || text.words[first - 1].upos === 'INTJ';
  if (!isSetOff || !(isComma(after) || isEdge(after)) || after === ':') return false;
  if (relationOf(head) === 'vocative' || hasFeature(head, 'Case', 'Voc')) return traits.thing <= traits.human;
  if (humanity(traits) === 0 || nodes.some(({ upos }) => upos === 'DET' || upos === 'PRON')) return false;
  const sentence = text.document.sentences[head.sentence];
  const followers = childrenOf(sentence, head).filter((word) => !nodes.includes(word) && word.upos !== 'VERB');
  if (followers.some((word) => LISTED.includes(relationOf(word)))) return false;
  // A name alone answers a question as often as it calls someone.
  if (opens) return /^[,，!！]/.test(after);
  const governor = LISTED.includes(relationOf(head)) ? members.at(parentOf(sentence, head)) : undefined;
  return !governor || governor.sort === 'pronoun' || humanity(governor.readings[0]) === 0;
}
