import { loadData } from './folders.ts';

/** How a language writes words together. Forms are in lower case, with `'` for any apostrophe. */
export interface TextConventions {
  /** Words that lean on the next one, such as French "l'". */
  proclitics: readonly string[];
  /** Words that lean on the one before, such as English "'s" and French "-il". */
  enclitics: readonly string[];
  /** Words that only seem to hold a clitic. */
  unsplit: readonly string[];
  /** As written and without their full stop. None is also a word that can end a sentence. */
  abbreviations: readonly string[];
  /** A number with a full stop is an ordinal. */
  ordinalStop: boolean;
  /** Pairs of marks that open and close a quotation. */
  quotes: readonly string[];
  /** Marks that stand apart from their word, such as French "?". */
  spacedMarks: readonly string[];
}

/** What a `conventions.ts` exports: only what differs from the defaults, with lists separated by white space. */
export type StatedConventions = {
  [Name in keyof TextConventions]?: TextConventions[Name] extends boolean ? boolean : string;
};

const INTERNATIONAL_ABBREVIATIONS = 'Mr Mrs Ms Dr Prof prof St Jr Sr Inc Ltd Corp Co etc vs';
const DEFAULT_QUOTES = '“” ‘’ «»';

const loaded = new Map<string | undefined, TextConventions>();

export function conventionsOf(code: string | undefined): TextConventions {
  const conventions = loaded.get(code) ?? withDefaults(loadData<StatedConventions>(code, 'conventions') ?? {});
  loaded.set(code, conventions);
  return conventions;
}

function withDefaults(stated: StatedConventions): TextConventions {
  const list = (words = ''): string[] => words.match(/\S+/g) ?? [];
  return {
    proclitics: list(stated.proclitics),
    enclitics: list(stated.enclitics),
    unsplit: list(stated.unsplit),
    abbreviations: [INTERNATIONAL_ABBREVIATIONS, stated.abbreviations].flatMap((words) => list(words)),
    ordinalStop: stated.ordinalStop ?? false,
    quotes: list(stated.quotes ?? DEFAULT_QUOTES),
    spacedMarks: list(stated.spacedMarks),
  };
}
