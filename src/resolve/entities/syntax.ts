import type { Node, Sentence } from '../../document/model.ts';
import { hasFeature } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import type { Member } from './cluster.ts';
import type { Members } from './members.ts';

const OBJECTS = ['obj', 'iobj'];

export const subjectOf = (sentence: Sentence, verb: Node): Node | undefined =>
  childrenOf(sentence, verb).find((child) => relationOf(child) === 'nsubj');

/** The words that a predicate or an apposition equates with its head, whatever else was known of them. */
export function equatedWith(sentence: Sentence, head: Node): Node[] {
  const governor = parentOf(sentence, head);
  const relation = relationOf(head);
  if (governor && relation === 'appos') return [governor];
  const clause = governor && relation === 'xcomp' ? governor : head;
  return childrenOf(sentence, clause).filter((word) => ['nsubj', 'obj'].includes(relationOf(word)));
}

/** Mentions that grammar makes another's: a subject and its plain object, "the son" and "of Charles". */
export function disjointFrom(member: Member, members: Members): Member[] {
  const { head } = member.mention;
  const sentence = members.document.sentences[head.sentence];
  const [governor, relation] = [parentOf(sentence, head), relationOf(head)];
  const owners = childrenOf(sentence, head).filter((word) => relationOf(word) === 'nmod');
  const related = relation === 'nmod' && governor ? [governor, ...owners] : owners;
  const wanted = relation === 'nsubj' ? OBJECTS : OBJECTS.includes(relation) ? ['nsubj'] : [];
  const mayBeReflexive = ({ sort, person, mention }: Member): boolean =>
    relationOf(mention.head) !== 'nsubj' &&
    sort === 'pronoun' &&
    (person !== 3 || hasFeature(mention.head, 'Reflex', 'Yes'));
  const siblings = governor && !mayBeReflexive(member) ? childrenOf(sentence, governor) : [];
  const coarguments = siblings
    .filter((word) => wanted.includes(relationOf(word)))
    .flatMap((word) => members.headedBy(word) ?? [])
    .filter((other) => !mayBeReflexive(other));
  return [...related.flatMap((word) => members.headedBy(word) ?? []), ...coarguments, ...members.sharingHead(member)];
}

/** The mention of whoever owns this one: "her" in "her mother". */
export function ownerOf({ mention: { head } }: Member, members: Members): Member | undefined {
  const owns = (word: Node): boolean => word.deprel === 'nmod:poss' || hasFeature(word, 'Poss', 'Yes');
  return members.at(childrenOf(members.document.sentences[head.sentence], head).find(owns));
}

/** The subject of a sentence's main clause. */
export function mainSubject(members: Members, index: number): Member | undefined {
  const sentence = members.document.sentences[index];
  const root = sentence?.words.find(({ parent }) => parent === 0);
  return root && members.at(subjectOf(sentence, root));
}

/** The pronouns that may look ahead to a subject: "Before she left, Rosa…", "In her speech, the mayor…". */
export function pronounsAhead(subject: Member, members: Members): Member[] {
  const { head, nodes } = subject.mention;
  const sentence = members.document.sentences[head.sentence];
  const verb = relationOf(head) === 'nsubj' ? parentOf(sentence, head) : undefined;
  if (!verb) return [];
  return members.inSentence(head.sentence).filter(({ person, mention }) => {
    if (person !== 3 || mention.head.ord >= nodes[0].ord) return false;
    let branch: Node | undefined = mention.head;
    while (branch && parentOf(sentence, branch) !== verb) branch = parentOf(sentence, branch);
    return branch !== undefined && branch !== mention.head && ['advcl', 'obl', 'advmod'].includes(relationOf(branch));
  });
}
