import type { MentionCandidate } from '../../../document/resolution.ts';
import type { FoundMention } from '../mention-finder.ts';

/** Where a file names its speakers, "I" is the speaker, whatever the network thinks: it has seen few dialogues. */
export class Speakers {
  private readonly selves = new Set<MentionCandidate>();
  private readonly latest = new Map<string, MentionCandidate>();

  /** Takes each sure mention in order, once it has its antecedents. */
  correct(candidate: MentionCandidate, { reading, word }: FoundMention): void {
    const { speaker, words, quotations } = reading;
    const { upos, feats } = words[word];
    const isOwner = upos === 'DET' && feats.includes('Number[psor]=Sing');
    const isSelf = feats.includes('Person=1') && (isOwner || (upos === 'PRON' && feats.includes('Number=Sing')));
    if (speaker === undefined || !isSelf || quotations[word] > 0) return;
    const earlier = this.latest.get(speaker);
    candidate.antecedents = earlier
      ? [{ candidate: earlier, probability: 1 }]
      : candidate.antecedents.filter((link) => !this.standsForSpeaker(link.candidate));
    this.latest.set(speaker, candidate);
    this.selves.add(candidate);
  }

  /** Whether its likeliest links lead to someone's "I". */
  private standsForSpeaker(candidate: MentionCandidate): boolean {
    let member: MentionCandidate | undefined = candidate;
    while (member && !this.selves.has(member))
      member = member.antecedents.find(({ probability }) => probability > 0.5)?.candidate;
    return member !== undefined;
  }
}
