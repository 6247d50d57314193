import type { Node } from '../../document/model.ts';
import { hasFeature } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import { type Kin, personWordsOf } from '../../languages/person-words.ts';
import type { Cluster, Member } from './cluster.ts';
import type { Members } from './members.ts';
import { bareForm } from './names.ts';
import { subjectOf } from './syntax.ts';

const CONVERSE = { parent: 'child', child: 'parent', spouse: 'spouse' } as const;

/** A mention is this relative of that one. */
interface Tie {
  kin: Kin;
  of?: Member;
}

/** "Her mother", "the queen's daughter". */
function ownedTie({ mention: { head } }: Member, members: Members): Tie | undefined {
  const kin = personWordsOf(members.document.language).family.get(bareForm(head));
  if (kin === undefined || kin === 'bearing' || kin === 'marrying') return undefined;
  const owns = (word: Node): boolean => relationOf(word) === 'nmod' || hasFeature(word, 'Poss', 'Yes');
  return { kin, of: members.at(childrenOf(members.document.sentences[head.sentence], head).find(owns)) };
}

/** "She had a son", "He married Eva". */
function statedTie({ mention: { head } }: Member, members: Members): Tie | undefined {
  const sentence = members.document.sentences[head.sentence];
  const { family } = personWordsOf(members.document.language);
  const governor = ['obj', 'obl', 'nmod'].includes(relationOf(head)) ? parentOf(sentence, head) : undefined;
  const verb = governor?.upos === 'NOUN' ? parentOf(sentence, governor) : governor;
  if (!verb) return undefined;
  const says = (wanted: string): boolean =>
    [verb, ...childrenOf(sentence, verb)].some((word) => word.upos !== 'AUX' && family.get(bareForm(word)) === wanted);
  const of = members.at(subjectOf(sentence, verb));
  if (family.get(bareForm(head)) === 'child' && says('bearing')) return { kin: 'child', of };
  return relationOf(head) === 'obj' && says('marrying') ? { kin: 'spouse', of } : undefined;
}

/** Remembers the tie that a placed mention states, from both ends. */
export function noteRelatives(member: Member, members: Members): void {
  const owned = ownedTie(member, members);
  const tie = owned?.of ? owned : statedTie(member, members);
  const [own, other] = [member.cluster, tie?.of?.cluster];
  if (!tie || !own || !other || own === other) return;
  other.relate(tie.kin, own);
  own.relate(CONVERSE[tie.kin], other);
}

/** Whom "her mother" may mean, from the ties of its owner. A child may be one of many, so it means nobody. */
export function relativesMeant(member: Member, members: Members): Cluster[] {
  const { kin, of } = ownedTie(member, members) ?? {};
  const ties = kin === 'child' ? [] : (of?.cluster?.relatives ?? []);
  return [...new Set(ties.filter((tie) => tie.kin === kin).map(({ cluster }) => cluster.whole))];
}
