import { NONE, PairIndex } from '../support/arrays/pair-index.ts';
import { detokenize } from '../text/detokenize.ts';
import { normalForm, recase, Truecaser } from './casing.ts';
import type { Derivation, EncodedSentence } from './decoder/decoder.ts';
import { COPY } from './decoder/options.ts';
import { linkSource, linkTarget } from './links.ts';
import { byGroup, type Model, type System } from './model.ts';
import { unescapeWord } from './moses/text.ts';
import { linksOf, targetOf } from './phrases/table.ts';
import type { PhraseOption, Translation, WordRange } from './translation.ts';
import { UNKNOWN } from './vocabulary.ts';

export interface SourceSentence {
  words: readonly string[];
  /** By position, for the Annotated system: `fem.sg` makes `it` into `it.fem.sg`. */
  tags?: ReadonlyMap<number, string>;
}

export const taggedForm = (form: string, tag: string): string => `${form}.${tag}`;

/** Turns words into the ids of one system of a model, and its derivations into translations. */
export class Codec {
  private readonly sourceTrie: PairIndex;
  private readonly truecaser: Truecaser | undefined;

  constructor(
    private readonly model: Model,
    private readonly system: System,
  ) {
    this.sourceTrie = new PairIndex(system.phrases.sourceSlots);
    if (!model.tokenized) this.truecaser = new Truecaser(system.vocabulary, (id) => this.translationCount(id));
  }

  /** A tag that the system cannot translate is left off, so none is ever copied through. */
  encode({ words, tags }: SourceSentence): EncodedSentence {
    const { vocabulary } = this.model.target;
    const forms = words.map((word, position) => this.truecaser?.formAt(words, position) ?? word);
    return {
      words: forms.map((form, position) => {
        const tag = tags?.get(position);
        return tag !== undefined && this.knowsTag(form, tag) ? this.idOf(taggedForm(form, tag)) : this.idOf(form);
      }),
      copies: forms.map((form, position) => {
        const written = vocabulary.idOf(words[position]);
        return written === UNKNOWN ? vocabulary.idOf(form) : written;
      }),
    };
  }

  private knowsTag(form: string, tag: string): boolean {
    return this.translationCount(this.idOf(taggedForm(form, tag))) > 0;
  }

  private translationCount(word: number): number {
    const { entryStarts } = this.system.phrases;
    const phrase = this.sourceTrie.find(NONE, word);
    return entryStarts[phrase + 1] - entryStarts[phrase];
  }

  formOf(word: string): string {
    return this.model.tokenized ? word : normalForm(word);
  }

  /** The target words of a derivation, as the model has them. */
  forms(source: readonly string[], { starts, entries }: Derivation): string[] {
    const { targetStarts, targetLengths, targetWords } = this.system.phrases;
    const { words } = this.model.target.vocabulary;
    const forms: string[] = [];
    entries.forEach((entry, at) => {
      if (entry === COPY) forms.push(this.formOf(source[starts[at]]));
      else
        for (let word = 0; word < targetLengths[entry]; word++)
          forms.push(words[targetWords[targetStarts[entry] + word]]);
    });
    return forms;
  }

  option(sentence: readonly string[], source: WordRange, entry: number): PhraseOption {
    const { start } = source;
    if (entry === COPY) return { source, words: [this.formOf(sentence[start])], links: [{ source: start, target: 0 }] };
    const { phrases } = this.system;
    return {
      source,
      words: Array.from(targetOf(phrases, entry), (word) => this.model.target.vocabulary.words[word]),
      links: Array.from(linksOf(phrases, entry), (link) => ({
        source: start + linkSource(link),
        target: linkTarget(link),
      })),
    };
  }

  translation(source: readonly string[], { starts, ends, entries, features, score }: Derivation): Translation {
    const { tokenized, groups } = this.model;
    const usual: string[] = [];
    const links: { source: number; target: number }[] = [];
    const phrases = entries.map((entry, at) => {
      const option = this.option(source, { start: starts[at], end: ends[at] }, entry);
      const start = usual.length;
      for (const link of option.links) links.push({ source: link.source, target: start + link.target });
      usual.push(...(entry === COPY ? [source[starts[at]]] : option.words.map((form) => this.usualSpelling(form))));
      return { source: option.source, target: { start, end: usual.length } };
    });
    const words = tokenized ? usual : recase(usual, source, links);
    return { text: this.textOf(words), source, words, phrases, links, features: byGroup(groups, features), score };
  }

  textOf(words: readonly string[]): string {
    return this.model.tokenized ? words.join(' ') : detokenize(words, this.model.targetLanguage);
  }

  private usualSpelling(form: string): string {
    const { casing, vocabulary } = this.model.target;
    return (!this.model.tokenized && casing[vocabulary.idOf(form)]) || form;
  }

  /** Text that went through Moses's tokenizer has `&apos;s` where the tables, once read, have `'s`. */
  private idOf(form: string): number {
    const { vocabulary } = this.system;
    const id = vocabulary.idOf(form);
    return id === UNKNOWN ? vocabulary.idOf(unescapeWord(form)) : id;
  }
}
