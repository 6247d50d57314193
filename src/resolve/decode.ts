import type { Document, Entity } from '../document/model.ts';
import type { MentionCandidate, Utterance } from '../document/resolution.ts';
import { Cluster, type Member } from './entities/cluster.ts';
import { entitiesOf } from './entities/finish.ts';
import { partsOf } from './entities/groups.ts';
import { Linker } from './entities/linker.ts';
import { Members } from './entities/members.ts';
import { MentionReader } from './entities/mention-traits.ts';
import type { EntityOptions } from './resolver.ts';
import { keptCandidates } from './speech/candidates.ts';
import { Conversation } from './speech/conversation.ts';
import { RunningText } from './speech/running-text.ts';
import { Turns } from './speech/turns.ts';
import { utterancesOf } from './speech/utterances.ts';

export interface DecodingOptions extends EntityOptions {
  /** Groups of candidates that are known to corefer, as from a translation. The others may join them. */
  settled?: Iterable<readonly MentionCandidate[]>;
  /** The name in "the mayor, Rosa Vidal" is a further mention, though the whole is one of its entity. */
  nestsNames?: boolean;
}

export interface Decoded {
  entities: Entity[];
  utterances: Utterance[];
}

/**
 * From the probabilities of pairs to entities and speakers, in time linear in the document. The probabilities may come
 * from anywhere. The document's trees and features are read, and the kept mentions get `antecedents` and a confidence.
 */
export function decode(
  document: Document,
  candidates: readonly MentionCandidate[],
  { singletons = false, predicates = false, nestsNames = true, settled = [] }: DecodingOptions = {},
): Decoded {
  const text = new RunningText(document);
  const reader = new MentionReader(
    document,
    candidates.map(({ mention }) => mention),
  );
  const turns = new Turns(text, {
    isPersonal: (word) => (reader.personOf(word) ?? 3) < 3,
    namesPerson: (label) => reader.namesPerson(text.wordsIn(label)),
  });
  const { kept, replaced } = keptCandidates(text, turns, candidates, (word) => reader.isSelf(word));
  const memberOf = (candidate: MentionCandidate): Member => ({
    ...reader.describe(candidate),
    candidate,
    mention: candidate.mention,
    position: text.positionOf(candidate.mention.head),
    strength: 0,
  });
  const members = new Members(document, kept.map(memberOf), replaced);
  const linker = new Linker(members, { predicates, nestsNames });
  for (const group of settled) {
    const cluster = new Cluster();
    for (const member of group.map((candidate) => members.of(candidate))) {
      if (!member || member.cluster) continue;
      cluster.add(member, 1);
      linker.names.add(member.readings[0].names, cluster);
    }
  }
  const conversation = new Conversation(text, turns, members, reader, linker);
  for (const member of members.all) {
    conversation.place(member);
    if (member.cluster?.members.length === 1) member.cluster.parts = partsOf(member, members);
  }
  conversation.advance(Infinity);
  return {
    entities: entitiesOf(document, members.all, singletons),
    utterances: utterancesOf(text, conversation.parties.values()),
  };
}
