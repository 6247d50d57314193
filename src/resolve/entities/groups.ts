import { personWordsOf } from '../../languages/person-words.ts';
import type { Cluster, Member } from './cluster.ts';
import type { Members } from './members.ts';
import { bareForm } from './names.ts';
import { disjointFrom, equatedWith } from './syntax.ts';
import { isIndividual } from './traits.ts';

const REACH = 2;

/** The two people whom a new "they", "we" or "the pair" takes together, if just two have been spoken of lately. */
export function partsOf(member: Member, members: Members): Cluster[] | undefined {
  const { mention, person, readings, position } = member;
  const isPair =
    mention.nodes.length <= 2 && personWordsOf(members.document.language).pair.includes(bareForm(mention.head));
  if (!isPair && (person === undefined || person === 2 || readings.some(({ many }) => many === 0))) return undefined;
  if (equatedWith(members.document.sentences[mention.head.sentence], mention.head).length > 0) return undefined;
  const others = disjointFrom(member, members).map(({ cluster }) => cluster);
  const people: Member[] = [];
  const parts = (): Set<Cluster> => new Set(people.map(({ cluster }) => cluster as Cluster));
  for (let back = 0; back <= REACH && parts().size < 2; back++) {
    const near = members.inSentence(mention.head.sentence - back);
    const earlier = near.filter((one) => one.position < position && one.cluster && !others.includes(one.cluster));
    // It may as well mean these.
    if (earlier.some(({ sort, readings: [{ many, human }] }) => sort === 'noun' && many > 0 && human > 0))
      return undefined;
    people.push(
      ...earlier.filter((one) => isIndividual((one.cluster as Cluster).traits) && (one.person !== 1 || person === 1)),
    );
  }
  if (parts().size !== 2) return undefined;
  if (person !== 1) return [...parts()];
  // "We" may take in anyone, so only "I met Anna. We…" counts.
  const [self, other] = [people.find((one) => one.person === 1), people.find(({ sort }) => sort === 'name')];
  const areTogether = self && other && self.mention.head.sentence === other.mention.head.sentence && !other.calls;
  return areTogether ? [...parts()] : undefined;
}
