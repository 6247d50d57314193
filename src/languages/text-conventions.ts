import { loadData } from './folders.ts';

/** How a language writes words together. Forms are in lower case, with `'` for any apostrophe. */
export interface TextConventions {
  /** Words that lean on the next one, such as French "l'". */
  proclitics: readonly string[];
  /** Words that lean on the one before, such as English "'s" and French "-il". */
  enclitics: readonly string[];
  /** Words that only seem to hold a clitic. */
  unsplit: readonly string[];
  /** Tokens and their words, stated as `im=in+dem`. One with a hyphen before it stands only after a verb. */
  contractions: ReadonlyMap<string, readonly string[]>;
  /** A verb with its pronouns, and the replacement that puts spaces between them. The first that matches holds. */
  attachedPronouns: readonly (readonly [pattern: RegExp, words: string])[];
  /** Matches a token between its two neighbours, with spaces between, where it only looks like several words. */
  wholeWords: RegExp;
  /** A verb has an acute accent only because pronouns follow, as in "dámelo". */
  marksStress: boolean;
  /** These keep their full stop, and are stated as written without it. A change alters the words of stored models. */
  abbreviations: readonly string[];
  /** Other abbreviations. After either kind, only a function word with a capital starts a sentence. */
  shortForms: ReadonlySet<string>;
  /** Abbreviations, as written, that never end a sentence: titles, "cf" and "e.g". */
  leadingForms: ReadonlySet<string>;
  /** Those that often do, as "etc". */
  closingForms: ReadonlySet<string>;
  /** Words that often start a sentence, beside those of `words.ts`. */
  openers: ReadonlySet<string>;
  /** Matches the start of the text after a quotation, if that says who spoke though it has no lower case to show it. */
  reporting: RegExp | undefined;
  /** Words with a capital that follow an ordinal, as written. */
  afterOrdinal: ReadonlySet<string>;
  /** A number with a full stop is an ordinal. */
  ordinalStop: boolean;
  /** Pairs of marks that open and close a quotation. */
  quotes: readonly string[];
  /** Marks that stand apart from their word, such as French "?". */
  spacedMarks: readonly string[];
}

/** What a `conventions.ts` exports: only what differs from the defaults, with lists separated by white space. */
export type StatedConventions = {
  [Name in keyof TextConventions]?: TextConventions[Name] extends
    | readonly string[]
    | ReadonlySet<string>
    | ReadonlyMap<string, unknown>
    ? string
    : TextConventions[Name];
};

const INTERNATIONAL_ABBREVIATIONS = 'Mr Mrs Ms Dr Prof prof St Jr Sr Inc Ltd Corp Co etc vs';
const INTERNATIONAL = {
  shortForms: 'al fig figs eq eqs vol vols pp ed eds op cit ibid ca sec ch ref tel min max dept univ',
  leadingForms: 'Mr Mrs Ms Mme Mlle Dr dr Prof prof vs cf Cf e.g E.g i.e viz',
  closingForms: 'etc',
};
const DEFAULT_QUOTES = '“” ‘’ «»';

const loaded = new Map<string | undefined, TextConventions>();

export function conventionsOf(code: string | undefined): TextConventions {
  const conventions = loaded.get(code) ?? withDefaults(loadData<StatedConventions>(code, 'conventions') ?? {});
  loaded.set(code, conventions);
  return conventions;
}

function withDefaults(stated: StatedConventions): TextConventions {
  const list = (words = ''): string[] => words.match(/\S+/g) ?? [];
  const withInternational = (name: keyof typeof INTERNATIONAL): Set<string> =>
    new Set([...list(INTERNATIONAL[name]), ...list(stated[name])]);
  return {
    proclitics: list(stated.proclitics),
    enclitics: list(stated.enclitics),
    unsplit: list(stated.unsplit),
    contractions: new Map(
      list(stated.contractions).map((entry) => {
        const [form, ...words] = entry.split(/[=+]/);
        return [form, words];
      }),
    ),
    attachedPronouns: stated.attachedPronouns ?? [],
    wholeWords: stated.wholeWords ?? /$./,
    marksStress: stated.marksStress ?? false,
    abbreviations: [INTERNATIONAL_ABBREVIATIONS, stated.abbreviations].flatMap((words) => list(words)),
    shortForms: withInternational('shortForms'),
    leadingForms: withInternational('leadingForms'),
    closingForms: withInternational('closingForms'),
    openers: new Set(list(stated.openers)),
    reporting: stated.reporting,
    afterOrdinal: new Set(list(stated.afterOrdinal)),
    ordinalStop: stated.ordinalStop ?? false,
    quotes: list(stated.quotes ?? DEFAULT_QUOTES),
    spacedMarks: list(stated.spacedMarks),
  };
}
