import type { Kind } from './nouns.ts';
import type { Referent } from './referents.ts';
import type { Family } from './words.ts';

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

export function fitOf(family: Family, referent: Referent): Fit {
  const { kind, families, plural, likelyGender, noun } = referent;
  if (families.has(family)) return 'sure';
  if (!noun) return 'excluded';
  if (family === 'they') return fitOfThey(referent);
  if (plural || families.has('he') || families.has('she')) return 'excluded';
  if (family === 'it') return kind === 'name' && likelyGender ? 'unlikely' : FIT_OF_IT[kind];
  return families.has('it') ? 'excluded' : fitOfGender(family === 'he' ? 'man' : 'woman', referent);
}

function fitOfThey({ kind, plural, noun, families }: Referent): Fit {
  if (plural) return kind === 'time' ? 'unlikely' : 'sure';
  if (kind === 'organization') return 'possible';
  if (families.has('he') || families.has('she')) return 'excluded';
  // "They" also stands for one person whose sex is not known, and for a country or a firm.
  if (kind === 'person') return noun?.phrase.name ? 'excluded' : 'possible';
  return kind === 'place' || kind === 'name' ? 'unlikely' : 'excluded';
}

function fitOfGender(gender: 'man' | 'woman', { kind, likelyGender }: Referent): Fit {
  if (kind === 'man' || kind === 'woman') return kind === gender ? 'sure' : 'excluded';
  if (kind === 'person' || kind === 'name') {
    if (likelyGender === gender) return kind === 'person' ? 'sure' : 'likely';
    if (likelyGender) return 'unlikely';
    return kind === 'person' && gender === 'man' ? 'likely' : 'possible';
  }
  if (kind === 'animal') return 'possible';
  if (kind === 'place' && likelyGender === gender) return 'unlikely';
  return kind === 'agent' ? 'unlikely' : 'excluded';
}
