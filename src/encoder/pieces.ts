import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { AntecedeError } from '../support/errors.ts';
import { detached } from '../support/strings.ts';
import { MODEL_HINT } from './config.ts';
import { loadTokenizer, type Tokenizer } from './tokenizer.ts';

/** The start of a longer word, such as a URL, stands for all of it. */
const MOST_WORD_CHARACTERS = 100;
export const MOST_WORD_PIECES = 12;
const MOST_REMEMBERED = 100_000;
const BRACKETS: Record<string, string> = { LRB: '(', RRB: ')', LSB: '[', RSB: ']', LCB: '{', RCB: '}' };

/** Words that are written without a space before them. */
const ATTACHED = /^[\p{P}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/u;

/** Typographic marks and treebank escapes are missing from BERT's vocabulary. */
function plainSpelling(word: string): string {
  return word
    .replace(/^-([LR][RSC]B)-$/, (_, name) => BRACKETS[name])
    .replace(/[“”„‟]|``|''/g, '"')
    .replace(/[‘’‚`]/g, "'")
    .replace(/[–—]/g, '-')
    .replaceAll('…', '...');
}

/** Splits words into the pieces of a model's vocabulary. */
export class Pieces {
  /** The ids that open and close a sequence. */
  readonly frame: readonly number[];
  /** The id that hides a word, in a model that was trained to guess it. */
  readonly mask: number | undefined;
  /** SentencePiece's piece for a space on its own. */
  private readonly space: number | undefined;
  private readonly remembered = new LRUCache<string, number[]>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });

  constructor(private readonly tokenizer: Tokenizer) {
    this.frame = tokenizer.encode('').ids;
    this.mask = tokenizer.token_to_id('<mask>') ?? tokenizer.token_to_id('[MASK]');
    this.space = tokenizer.token_to_id('▁');
  }

  /** At least one id. */
  of(word: string): readonly number[] {
    const start = word.slice(0, MOST_WORD_CHARACTERS);
    let ids = this.remembered.get(start);
    if (!ids) {
      ids = this.find(start);
      this.remembered.set(detached(start), ids);
    }
    return ids;
  }

  private find(word: string): number[] {
    const spelling = plainSpelling(word);
    // RoBERTa's pieces hold the space before their word.
    const ids = this.split(ATTACHED.test(spelling) ? spelling : ` ${spelling}`);
    if (ids[0] === this.space && ATTACHED.test(spelling)) ids.shift();
    return ids.length > 0 ? ids : this.split('_');
  }

  private split(text: string): number[] {
    return this.tokenizer.encode(text, { add_special_tokens: false }).ids.slice(0, MOST_WORD_PIECES);
  }
}

export async function loadPieces(folder: string): Promise<Pieces> {
  const file = join(folder, 'tokenizer.json');
  try {
    const pieces = new Pieces(await loadTokenizer(file));
    if (pieces.frame.length !== 2) throw new Error('it does not put one token at each end of a sequence');
    return pieces;
  } catch (error) {
    if (error instanceof AntecedeError) throw error;
    const cause = `the tokenizer cannot be used: ${(error as Error).message}`;
    throw new AntecedeError('UNSUPPORTED', cause, { file, hint: MODEL_HINT });
  }
}
