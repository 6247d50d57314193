/** The twelve types of Novák (2018), in the order of its tables. */
export const MENTION_TYPES = [
  'personal-pronoun',
  'possessive-pronoun',
  'reflexive-possessive-pronoun',
  'reflexive-pronoun',
  'demonstrative-pronoun',
  'zero-subject',
  'non-finite-zero',
  'relative-pronoun',
  'first-second-person-pronoun',
  'named-entity',
  'nominal-group',
  'other',
] as const;

export type MentionType = (typeof MENTION_TYPES)[number];
