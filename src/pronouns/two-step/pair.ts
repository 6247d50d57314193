import type { Bead, DocumentPair } from '../../document/alignment.ts';
import type { Document, Sentence } from '../../document/model.ts';
import { unparsedSentence, type WordFields } from '../../document/sentence.ts';
import type { Translation } from '../../translate/translation.ts';

/** A translated sentence and its links to the source's words. */
export interface Rendering {
  words: readonly (string | WordFields)[];
  links: Translation['links'];
}

/** A document and its translation, sentence by sentence, in which a sentence's translation can be replaced. */
export class TracedPair implements DocumentPair {
  readonly target: Document & { sentences: Sentence[] };
  readonly beads: Bead[] = [];

  constructor(
    readonly source: Document,
    renderings: readonly Rendering[],
    language: string,
  ) {
    this.target = { id: source.id, index: source.index, file: source.file, language, sentences: [], entities: [] };
    for (const [index, rendering] of renderings.entries()) this.replace(index, rendering);
  }

  replace(index: number, { words, links }: Rendering): void {
    const { id, line, words: sourceWords } = this.source.sentences[index];
    const fields = words.map((word) => (typeof word === 'string' ? { form: word } : word));
    const sentence = unparsedSentence({ index, id, line }, fields);
    const range = { start: index, end: index + 1 };
    this.target.sentences[index] = sentence;
    this.beads[index] = {
      source: range,
      target: range,
      links: links.map((link) => ({
        source: sourceWords[link.source],
        target: sentence.words[link.target],
        probability: 1,
      })),
      alternatives: [],
    };
  }
}
