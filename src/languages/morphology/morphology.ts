import type { Node } from '../../document/model.ts';
import { attribute } from '../../document/node.ts';
import { BoundedCache } from '../../support/bounded-cache.ts';
import { sum } from '../../support/collections.ts';
import { languagesWith, loadCode } from '../folders.ts';
import { isTagged } from '../word-kind.ts';
import { countEndings, guessFromEnding } from './endings.ts';
import { favouring, INFLECTIONS, normalized, paradigmCells, type Weights } from './inflection.ts';
import { Lexicon } from './lexicon.ts';
import type { NounGrammar } from './noun-grammar.ts';
import { type PredictedTags, taggedInflections, taggedKind, type WordKind, withPredictedFeatures } from './tags.ts';

export function hasBuiltInMorphology(language: string): boolean {
  return languagesWith('morphology').includes(language);
}

/** A language without built-in grammar knows only what its lexicon holds. */
const NO_GRAMMAR: NounGrammar = {
  prior: paradigmCells('*'),
  listed: () => undefined,
  guessed: () => normalized(paradigmCells('*')),
  clues: () => [],
};

export async function loadMorphology(language: string, lexicon: Lexicon = new Lexicon()): Promise<Morphology> {
  const nouns = await loadCode<() => Promise<NounGrammar>>(language, 'morphology');
  return new Morphology(language, (await nouns?.()) ?? NO_GRAMMAR, lexicon);
}

export interface NounAnalysis {
  /** The probability of each inflection. */
  weights: Weights;
  basis: 'tags' | 'lexicon' | 'compound' | 'ending';
}

/** The probability left to readings that the lexicon lacks, and that a compound's head does not have. */
const DOUBTS = { lexicon: 0.02, compound: 0.08 };
/** MT often gets an article wrong, and that must not change the gender of a known noun. */
const LEAST_DOUBT_OF_CLUE = 0.006;
const SHORTEST_COMPOUND_MODIFIER = 3;
const LONGEST_COMPOUND_HEAD = 30;
const MOST_REMEMBERED = 50_000;
/** The weight of a lexicon's endings beside the built-in ones. */
const LEXICON_ENDING_SHARE = 0.4;

/** Gender, number and case of nouns: from tags, lexicons, compounds and endings, narrowed by the words around. */
export class Morphology {
  private lexiconEndings?: Map<string, Map<number, number>>;
  private analyses = new BoundedCache(MOST_REMEMBERED, (form: string) => this.lookUp(form));
  private predicted?: PredictedTags;

  constructor(
    readonly language: string,
    readonly grammar: NounGrammar,
    private readonly lexicon: Lexicon,
  ) {}

  /** The same knowledge, joined with a tagger's opinion of the words of one document. */
  withPredictions(predicted: PredictedTags): Morphology {
    const joined = new Morphology(this.language, this.grammar, this.lexicon);
    joined.analyses = this.analyses;
    joined.predicted = predicted;
    return joined;
  }

  /** The chance that a word has one of these values of a UD feature or of `UPOS`; undefined if nothing has tagged it. */
  tagProbability(word: Node, column: string, ...values: string[]): number | undefined {
    if (isTagged(word))
      return Number(values.includes(column === 'UPOS' ? word.upos : `${attribute(word.feats, column)}`));
    const distribution = this.predicted?.(word, column);
    return distribution && sum(values, (value) => distribution[value] ?? 0);
  }

  /** Reads the word at `position` of a sentence as a noun. */
  analyze(words: readonly Node[], position: number): NounAnalysis {
    const tagged = taggedInflections(words[position]);
    if (tagged) return { weights: normalized(tagged), basis: 'tags' };
    const reach = 8;
    const start = Math.max(position - reach, 0);
    const forms = words.slice(start, position + reach).map((word) => word.form);
    const { weights, basis } = this.analyses.get(words[position].form.toLowerCase());
    const clues = this.grammar.clues(forms, position - start);
    const leastDoubt = basis === 'lexicon' ? LEAST_DOUBT_OF_CLUE : 0;
    const narrowed = clues.reduce(
      (all, { cells, doubt }) => favouring(all, cells, Math.max(doubt, leastDoubt)),
      weights,
    );
    const joined = this.predicted ? withPredictedFeatures(narrowed, words[position], this.predicted) : narrowed;
    return { weights: normalized(joined), basis };
  }

  /** Whether a lexicon or a dictionary has this form as a noun. */
  lists(form: string): boolean {
    return this.analyses.get(form.toLowerCase()).basis === 'lexicon';
  }

  /** From the word's tags or else its ending; undefined where the language has no statistics of endings. */
  kindProbability(word: Node, kind: WordKind): number | undefined {
    const tagged = taggedKind(word);
    if (tagged) return Number(tagged === kind);
    return /\p{L}/u.test(word.form) ? this.grammar.kindProbability?.(word.form.toLowerCase(), kind) : 0;
  }

  private lookUp(form: string): NounAnalysis {
    const guess = this.grammar.guessed(form);
    const mixed = (known: Weights, doubt: number): Weights =>
      known.map((weight, cell) => (1 - doubt) * weight + doubt * guess[cell]);
    const known = this.listed(form, guess);
    if (known) return { weights: mixed(known, DOUBTS.lexicon), basis: 'lexicon' };
    for (const head of this.compoundHeads(form)) {
      const ofHead = this.listed(head, guess);
      if (ofHead) return { weights: mixed(ofHead, DOUBTS.compound), basis: 'compound' };
    }
    if (this.lexicon.forms.size === 0) return { weights: guess, basis: 'ending' };
    const ownShare = this.grammar === NO_GRAMMAR ? 0 : 1 - LEXICON_ENDING_SHARE;
    return { weights: mixed(this.guessFromLexicon(form), ownShare), basis: 'ending' };
  }

  /** Readings seen in text count by their frequency; those only listed share one count, as their ending suggests. */
  private listed(form: string, guess: Weights): Weights | undefined {
    const counts = this.lexicon.forms.get(form);
    const inDictionary = this.grammar.listed(form);
    if (!counts && !inDictionary) return undefined;
    const floor = 1 / INFLECTIONS.length;
    const listed = normalized(
      this.grammar.prior.map((prior, cell) =>
        counts?.has(cell) || inDictionary?.[cell] ? guess[cell] + floor * prior : 0,
      ),
    );
    return normalized(listed.map((share, cell) => share + (counts?.get(cell) ?? 0)));
  }

  /** The longest first. */
  private compoundHeads(form: string): string[] {
    const heads = form.includes('-') ? [form.slice(form.lastIndexOf('-') + 1)] : [];
    const shortest = this.grammar.shortestCompoundHead ?? Infinity;
    const first = Math.max(SHORTEST_COMPOUND_MODIFIER, form.length - LONGEST_COMPOUND_HEAD);
    for (let start = first; start <= form.length - shortest; start++) heads.push(form.slice(start));
    return heads;
  }

  private guessFromLexicon(form: string): Weights {
    if (!this.lexiconEndings) {
      this.lexiconEndings = new Map();
      for (const [known, readings] of this.lexicon.forms) {
        for (const cell of readings.keys()) countEndings(this.lexiconEndings, known, cell, 1 / readings.size);
      }
    }
    const tallies = this.lexiconEndings;
    return guessFromEnding(form, INFLECTIONS.length, (ending) => tallies.get(ending));
  }
}
