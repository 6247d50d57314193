import type { Kind } from '../english/nouns.ts';
import type { Family } from '../english/words.ts';
import type { Referent } from './referents.ts';

/** How well a pronoun suits a referent in number, gender and animacy. */
export type Fit = 'sure' | 'likely' | 'possible' | 'unlikely' | 'excluded';

const FIT_OF_IT: Record<Kind, Fit> = {
  thing: 'sure',
  organization: 'sure',
  animal: 'sure',
  place: 'likely',
  agent: 'likely',
  name: 'possible',
  time: 'unlikely',
  person: 'excluded',
  man: 'excluded',
  woman: 'excluded',
};

/** One earlier pronoun may have been linked wrongly; this many settle a referent's gender. */
const SETTLING_PRONOUNS = 2;

export function fitOf(family: Family, referent: Referent): Fit {
  const { pronouns, noun } = referent;
  if (!noun) return pronouns[family] > 0 ? 'sure' : 'excluded';
  const fit = fitOfNoun(family, referent);
  if (fit === 'excluded') return fit;
  const rivals = pronouns.he + pronouns.she + (family === 'they' ? pronouns.they : pronouns.it) - pronouns[family];
  if (pronouns[family] > rivals)
    return fit === 'unlikely' && pronouns[family] < SETTLING_PRONOUNS ? 'possible' : 'sure';
  if (rivals === 0) return fit;
  return rivals - pronouns[family] < SETTLING_PRONOUNS && fit !== 'unlikely' ? 'unlikely' : 'excluded';
}

function fitOfNoun(family: Family, referent: Referent): Fit {
  const { kind, plural, likelyGender } = referent;
  if (family === 'they') return fitOfThey(referent);
  if (plural) return 'excluded';
  if (family === 'it') return kind === 'name' && likelyGender ? 'unlikely' : FIT_OF_IT[kind];
  return fitOfGender(family === 'he' ? 'man' : 'woman', referent);
}

function fitOfThey({ kind, plural, noun }: Referent): Fit {
  if (plural) return kind === 'time' ? 'unlikely' : 'sure';
  if (kind === 'organization') return 'possible';

  // "They" also stands for one person whose sex is not known, and for a country or a firm.
  if (kind === 'person') return noun?.phrase.name ? 'excluded' : 'possible';
  return kind === 'place' || kind === 'name' ? 'unlikely' : 'excluded';
}

function fitOfGender(gender: 'man' | 'woman', { kind, likelyGender, hasSpoken }: Referent): Fit {
  if (kind === 'man' || kind === 'woman') return kind === gender ? 'sure' : 'excluded';
  if (kind === 'person' || kind === 'name') {
    if (likelyGender === gender) return kind === 'person' ? 'sure' : 'likely';
    // Someone who is quoted by one name alone is often called by their surname.
    if (likelyGender) return kind === 'name' && hasSpoken ? 'possible' : 'unlikely';
    return kind === 'person' && gender === 'man' ? 'likely' : 'possible';
  }
  if (kind === 'animal') return 'possible';
  if (kind === 'place' && likelyGender === gender) return 'unlikely';
  return kind === 'agent' ? 'unlikely' : 'excluded';
}
