import type { MentionType } from '../languages/mention-type.ts';

export const TYPE_LABELS: Readonly<Record<MentionType, string>> = {
  'personal-pronoun': 'Personal pron.',
  'possessive-pronoun': 'Possessive pron.',
  'reflexive-possessive-pronoun': 'Refl. poss. pron.',
  'reflexive-pronoun': 'Reflexive pron.',
  'demonstrative-pronoun': 'Demonstr. pron.',
  'zero-subject': 'Zero subject',
  'non-finite-zero': 'Zero in nonfin. cl.',
  'relative-pronoun': 'Relative pron.',
  'first-second-person-pronoun': '1st/2nd pers. pron.',
  'named-entity': 'Named entities',
  'nominal-group': 'Nominal group',
  other: 'Other',
};
