import { detached } from '../support/strings.ts';

export const UNKNOWN = 0;
export const SENTENCE_START = 1;
export const SENTENCE_END = 2;

/** How ARPA files spell the three ids above. The same spelling in a text is an ordinary word with another id. */
export const MARKERS: readonly string[] = ['<unk>', '<s>', '</s>'];

export class Vocabulary {
  readonly words: string[] = [...MARKERS];
  private readonly ids = new Map<string, number>();

  static fromBytes(bytes: Uint8Array): Vocabulary {
    const vocabulary = new Vocabulary();
    for (const word of wordsFromBytes(bytes)) vocabulary.append(word);
    return vocabulary;
  }

  get size(): number {
    return this.words.length;
  }

  idOf(word: string): number {
    return this.ids.get(word) ?? UNKNOWN;
  }

  add(word: string): number {
    const known = this.ids.get(word);
    if (known !== undefined) return known;
    return this.append(detached(word));
  }

  toBytes(): Uint8Array {
    return wordsToBytes(this.words.slice(MARKERS.length));
  }

  private append(word: string): number {
    this.ids.set(word, this.words.length);
    return this.words.push(word) - 1;
  }
}

export function wordsToBytes(words: readonly string[]): Uint8Array {
  return new TextEncoder().encode(words.join('\n'));
}

export function wordsFromBytes(bytes: Uint8Array): string[] {
  return bytes.length > 0 ? Buffer.from(bytes).toString().split('\n') : [];
}
