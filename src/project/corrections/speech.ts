import { mentionsOf, mentionText } from '../../document/coreference.ts';
import type { Document, Mention } from '../../document/model.ts';
import { type Party, partyNames, type Utterance } from '../../document/resolution.ts';
import { type Correction, essentialIds } from './format.ts';

const ROLES = ['speaker', 'addressee'] as const;

/** The target with its corrected speakers and addressees. `successorOf` gives what stands for a mention now. */
export function withParties(
  target: Document,
  corrections: readonly Correction[],
  successorOf: (mention: Mention) => Mention | undefined,
  warn: (message: string, correction: Correction) => void,
): Document {
  const { resolution } = target;
  // A nameless voice keeps its number, though a correction may take its first turn away.
  const names = partyNames(corrections.some(({ speech }) => speech) ? (resolution?.utterances ?? []) : []);
  const parties = new Map<Party | undefined, Party>();
  const renewed = (party: Party | undefined): Party | undefined => {
    if (party && !parties.has(party))
      parties.set(party, {
        name: names.get(party) ?? party.name,
        mention: party.mention && successorOf(party.mention),
      });
    return parties.get(party);
  };
  const utterances = resolution?.utterances?.map(
    (one): Utterance => ({ ...one, speaker: renewed(one.speaker), addressee: renewed(one.addressee) }),
  );
  const named = (name: string): Party | undefined =>
    [...parties.values()].find((party) => party.name === name) ??
    renewed({ name, mention: mentionsOf(target).find((mention) => mentionText(mention) === name) });
  for (const correction of corrections) {
    const { speech } = correction;
    if (!speech) continue;
    const [sentence, ord] = [speech.sentence - 1, Number(essentialIds(speech)[0])];
    const utterance = utterances?.find(({ first }) => first.sentence === sentence && first.ord === ord);
    if (!utterance) warn(`no speech begins at word ${ord} of sentence ${speech.sentence} any more`, correction);
    for (const role of ROLES) {
      const name = correction[role];
      if (!utterance || name === undefined) continue;
      utterance[role] = name === '' ? undefined : named(name);
      utterance.guessed = utterance.guessed.filter((one) => one !== role);
    }
  }
  return resolution ? { ...target, resolution: { ...resolution, utterances } } : target;
}
