import { personWordsOf } from '../../languages/person-words.ts';
import type { Cluster, Member } from './cluster.ts';
import type { Members } from './members.ts';
import { bareForm } from './names.ts';
import { disjointFrom, equates } from './syntax.ts';
import { isIndividual } from './traits.ts';

const REACH = 2;

/** The two people whom a new "they", "we" or "the pair" takes together, if just two have been spoken of lately. */
export function partsOf(member: Member, members: Members): Cluster[] | undefined {
  const { mention, person, readings, position } = member;
  const isPair =
    mention.nodes.length <= 2 && personWordsOf(members.document.language).pair.includes(bareForm(mention.head));
  if (!isPair && (person === undefined || person === 2 || readings.some(({ many }) => many === 0))) return undefined;
  if (equates(members.document.sentences[mention.head.sentence], mention.head)) return undefined;
  const others = disjointFrom(member, members).map(({ cluster }) => cluster);
  const parts = new Set<Cluster>();
  let holdsSpeaker = false;
  for (let back = 0; back <= REACH && parts.size < 2; back++) {
    for (const earlier of members.inSentence(mention.head.sentence - back)) {
      const { cluster } = earlier;
      if (!cluster || earlier.position >= position || others.includes(cluster) || !isIndividual(cluster.traits))
        continue;
      if (earlier.person === 1 && person !== 1) continue;
      holdsSpeaker ||= earlier.person === 1;
      parts.add(cluster);
    }
  }
  return parts.size === 2 && holdsSpeaker === (person === 1) ? [...parts] : undefined;
}
