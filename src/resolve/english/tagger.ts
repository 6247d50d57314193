import { createRequire } from 'node:module';
import type winkNLP from 'wink-nlp';

export interface Analysis {
  /** A Universal Dependencies tag. */
  tag: string;
  /** In lower case. Only verbs are reduced to their base form. */
  lemma: string;
}

type Wink = ReturnType<typeof winkNLP>;

/** For a word that the model does not know, a known word that behaves like it. The first match counts. */
const STAND_INS: readonly [shape: RegExp, word: string][] = [
  [/^[^\p{L}\p{N}]*$/u, ';'],
  [/^\P{L}+$/u, '3'],
  [/^\p{Lu}/u, 'Johnson'],
  [/-.*(ed|ing)$|^\d.*(-|th$|st$|nd$|rd$)|(ous|ful|less|able|ible|ish|ive|ic|al|like)$/, 'famous'],
  [/ing$/, 'eating'],
  [/ed$/, 'destroyed'],
  [/ly$/, 'quickly'],
  [/[^su]s$/, 'countries'],
  [/^/, 'country'],
];

class Tagger {
  private readonly wink: Wink;
  private readonly vocabulary: ReturnType<Wink['readDoc']>;
  private readonly singleTokens = new Map<string, boolean>();

  constructor() {
    const require = createRequire(import.meta.url);
    this.wink = (require('wink-nlp') as typeof winkNLP)(require('wink-eng-lite-web-model'), ['pos']);
    this.vocabulary = this.wink.readDoc('');
  }

  analyze(forms: readonly string[]): Analysis[] {
    const shown = forms.map((form) => this.knownForm(form));
    const tokens = this.wink.readDoc(shown.join(' ')).tokens();
    return tokens.out(this.wink.its.pos).map((tag, position) => {
      const form = forms[position].toLowerCase();
      const inflected = (tag === 'VERB' || tag === 'AUX') && shown[position].toLowerCase() === form;
      return { tag, lemma: inflected ? this.lemmaOf(tokens.itemAt(position)) : form };
    });
  }

  private lemmaOf(token: { out(property: never): unknown }): string {
    // wink's declarations do not let `its.lemma` be passed to `out`, which is its documented use.
    return String(token.out(this.wink.its.lemma as never)).toLowerCase();
  }

  /**
   * wink splits words by its own rules, and remembers every new word that it sees. Showing it only words that it knows
   * as one token keeps one tag a word, keeps its memory flat, and makes a tag independent of earlier input.
   */
  private knownForm(form: string): string {
    if (this.isSingleToken(form)) return form;
    const lower = form.toLowerCase();
    if (/^\p{Lu}{4,}$/u.test(form) && this.isSingleToken(lower)) return lower;
    return STAND_INS.find(([shape]) => shape.test(form))?.[1] ?? form;
  }

  isSingleToken(form: string): boolean {
    if (this.vocabulary.isOOV(form)) return false;
    let single = this.singleTokens.get(form);
    if (single === undefined) {
      single = this.wink.readDoc(form).tokens().length() === 1;
      this.singleTokens.set(form, single);
    }
    return single;
  }
}

let tagger: Tagger | undefined;

/** One analysis for each form. The model is loaded on first use. */
export function tagForms(forms: readonly string[]): Analysis[] {
  tagger ??= new Tagger();
  return tagger.analyze(forms);
}

/** The usual tag of a word in lower case if it is ordinary English, as "apple" is and "obama" is not. */
export function commonTag(word: string): string | undefined {
  tagger ??= new Tagger();
  const tag = tagger.isSingleToken(word) ? tagger.analyze([word])[0].tag : undefined;
  return tag === 'PROPN' ? undefined : tag;
}
