export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** The four sets of third-person pronouns, each named after its subject form. */
export type Family = 'he' | 'she' | 'it' | 'they';

const FORMS: Record<Family, string> = {
  he: 'he him his himself',
  she: 'she her hers herself',
  it: 'it its itself',
  they: "they them their theirs themselves 'em",
};

export const FAMILIES: ReadonlyMap<string, Family> = new Map(
  Object.entries(FORMS).flatMap(([family, forms]) => forms.split(' ').map((form) => [form, family as Family] as const)),
);

export const SPEECH_PARTICIPANTS: ReadonlySet<string> = wordSet('i me myself we us ourselves you yourself yourselves');
export const SUBJECT_PRONOUNS: ReadonlySet<string> = wordSet('i we he she they');
export const POSSESSIVES: ReadonlySet<string> = wordSet('my our your his its their');
export const ARTICLES: ReadonlySet<string> = wordSet('the a an');
export const DEMONSTRATIVES: ReadonlySet<string> = wordSet('this that these those');
export const RELATIVES: ReadonlySet<string> = wordSet('who whom whose which that where');
export const INDEFINITE_PERSONS: ReadonlySet<string> = wordSet(
  'someone somebody anyone anybody everyone everybody nobody',
);
export const INDEFINITE_THINGS: ReadonlySet<string> = wordSet('something anything everything nothing');
export const PLURAL_QUANTIFIERS: ReadonlySet<string> = wordSet('these those many several few both some most');

/** Words that open a clause, and are never prepositions. */
export const SUBORDINATORS: ReadonlySet<string> = wordSet(`
  although though because if unless when whenever while whereas whether once why how where`);

/** Verbs that report speech or thought: they take a clause, and their subject is a person or speaks for people. */
export const REPORTING_VERBS: ReadonlySet<string> = wordSet(`
  acknowledge add admit agree announce answer argue ask assume believe claim complain conclude confirm continue cry
  decide declare deny doubt exclaim expect explain fear feel guess hear hope imagine insist know murmur mutter note
  notice observe promise realise realize recall reckon remark remember repeat reply report respond say shout sigh state
  suppose suspect tell think understand warn whisper wish wonder write`);

/** Further verbs whose subject is nearly always alive. */
export const ANIMATE_VERBS: ReadonlySet<string> = wordSet(`
  accuse buy care choose die drink eat enjoy forget hate laugh learn like listen live love marry meet pay plan prefer
  read refuse see sell sit sleep smile speak spend talk teach try vote wait walk want watch wear worry`);
