import { compareNodes } from '../../document/node.ts';
import type { Party, Utterance } from '../../document/resolution.ts';
import { maxBy } from '../../support/collections.ts';
import type { Cluster, Member } from '../entities/cluster.ts';
import type { RunningText, Stretch } from './running-text.ts';
import type { Parties } from './turn-taking.ts';

/** Past so many words, a mention is named by its core. */
const MOST_NAME_WORDS = 5;

export function utterancesOf(text: RunningText, conversation: Iterable<Parties>): Utterance[] {
  const parties = new Map<Cluster, Party>();
  const partyOf = ({ whole }: Cluster): Party => {
    const party = parties.get(whole) ?? describe(text, whole);
    parties.set(whole, party);
    return party;
  };
  const utterances = [...conversation].flatMap(({ turn, speaker, addressee, guessed, inExchange }) => {
    const isKnown = ({ whole }: Cluster): boolean => inExchange || whole.members.length > 0 || !whole.isNameless;
    const known = {
      ...(isKnown(speaker) && { speaker: partyOf(speaker) }),
      ...(isKnown(addressee) && addressee.whole !== speaker.whole && { addressee: partyOf(addressee) }),
    };
    return turn.parts
      .flatMap((part) => withoutStops(text, part) ?? [])
      .map(({ first, last }) => ({
        first: text.words[first],
        last: text.words[last],
        kind: turn.kind,
        ...known,
        guessed: guessed.filter((role) => role in known),
      }));
  });
  return utterances.sort((a, b) => compareNodes(a.first, b.first));
}

/** Spanish closes an aside before the stop that ends it. */
function withoutStops(text: RunningText, { first, last }: Stretch): Stretch | undefined {
  let start = first;
  while (start <= last && /^[.,;:]$/.test(text.formAt(start))) start++;
  return start <= last ? { first: start, last } : undefined;
}

/** The fullest name, else the first description, else a pronoun of the narrator's. */
function describe(text: RunningText, { members, label, narrates }: Cluster): Party {
  const worth = ({ sort, person, readings: [{ names }] }: Member): number =>
    sort === 'name' ? 3 + names[0].words.length : sort === 'noun' ? 2 : Number(person === (narrates ? 1 : 3));
  const inOrder = members.filter(({ apartWith }) => !apartWith).sort((a, b) => a.position - b.position);
  const telling = maxBy(inOrder, worth);
  if (!telling) return { name: label ?? '' };
  const name = label ?? (worth(telling) > 0 ? text.written(coreOf(text, telling)) : '');
  return { name, mention: telling.mention };
}

/** Without the clause or apposition that follows its head. */
function coreOf(text: RunningText, { mention, position, sort }: Member): Stretch {
  const { first, last } = text.stretchOf(mention.nodes);
  if (mention.nodes.every(({ emptyOrd }) => emptyOrd > 0)) return { first, last: first - 1 };
  const isShort = last - first < MOST_NAME_WORDS && !mention.nodes.some(({ form }) => form === ',');
  if (isShort && sort !== 'name') return { first, last };
  let end = position;
  while (end < last && (text.words[end + 1].upos === 'PROPN' || text.words[end + 1].deprel.startsWith('flat'))) end++;
  return { first, last: end };
}
