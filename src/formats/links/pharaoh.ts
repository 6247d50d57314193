import { AntecedeError } from '../../support/errors.ts';
import { readLines } from '../../support/input.ts';
import { counted } from '../../support/reporter.ts';

/** Word positions count from 0, whatever the file counts from. */
export interface PharaohLink {
  source: number;
  target: number;
  /** False for a link that a gold alignment calls only possible: `3p4`, `3?4` or `3-4-P`. */
  sure: boolean;
}

/** How many words the sentences of one line have. */
export interface PairSize {
  source: number;
  target: number;
  /** Names the pair in messages, such as "sent_id news-07-12". */
  label?: string;
}

/** A link, or else whatever stands up to the next separator. */
const ITEM = /(\d+)([-p?])(\d+)(?:-([sp]))?(?![^\s,;])|[^\s,;]+/gi;
const LONGEST_QUOTE = 40;
const ONE_LINE_A_PAIR = 'it needs one line for each sentence pair, and an empty line for a pair without links';

export function formatPharaohLine(links: readonly { source: number; target: number }[], base: 0 | 1 = 0): string {
  return `${links.map(({ source, target }) => `${source + base}-${target + base}`).join(' ')}\n`;
}

/** Reads a file of `source-target` links, a line for each sentence pair, and checks it against the sentences. */
export class PharaohReader {
  private readonly lines: AsyncGenerator<string>;
  private line = 0;
  private hasZero = false;
  private fitsReversed = true;

  /** `baseOption` is the option, if there is one, with which the user states what the file counts from. */
  constructor(
    private readonly file: string,
    private readonly options: { base?: 0 | 1; baseOption?: string } = {},
  ) {
    this.lines = readLines(file);
  }

  /** The links of the next line, sorted and without repeats. */
  async next(size: PairSize): Promise<PharaohLink[]> {
    const links = this.parse(await this.nextLine(size.label));
    this.fitsReversed &&= links.every(({ source, target }) => source < size.target && target < size.source);
    const stray = links.find((link) => !fits(link, size));
    if (stray) throw this.outOfRange(stray, links, size);
    if (links.every((link, at) => at === 0 || byPosition(links[at - 1], link) < 0)) return links;
    links.sort((a, b) => byPosition(a, b) || Number(b.sure) - Number(a.sure));
    return links.filter((link, at) => link.source !== links[at - 1]?.source || link.target !== links[at - 1].target);
  }

  /** Passes over a line whose sentences are not needed. */
  async skip(): Promise<void> {
    await this.nextLine();
  }

  /** Call after the last pair: refuses a file with links left over. */
  async finish(): Promise<void> {
    const pairs = this.line;
    for await (const text of this.lines) {
      this.line++;
      if (text.trim() === '') continue;
      const cause = `the alignment has too many lines: the text has only ${counted(pairs, 'sentence pair')}`;
      throw this.error('MISMATCH', cause, ONE_LINE_A_PAIR);
    }
  }

  /** Closes the file where reading ends early. */
  async close(): Promise<void> {
    await this.lines.return(undefined);
  }

  private async nextLine(label?: string): Promise<string> {
    const { done, value } = await this.lines.next();
    this.line++;
    if (!done) return value;
    const cause = `the alignment has too few lines: it ends after ${counted(this.line - 1, 'line')}, but the text goes on`;
    throw this.error('MISMATCH', labelled(cause, label), ONE_LINE_A_PAIR);
  }

  private parse(text: string): PharaohLink[] {
    const { base = 0 } = this.options;
    const links: PharaohLink[] = [];
    ITEM.lastIndex = 0;
    for (let item = ITEM.exec(text); item; item = ITEM.exec(text)) {
      if (item[2] === undefined) {
        const hint =
          'a line holds only pairs of word positions, such as "0-0 1-2 2-1", with no header or other columns';
        throw this.error('BAD_FORMAT', `"${item[0].slice(0, LONGEST_QUOTE)}" is not a link`, hint);
      }
      const [source, target] = [Number(item[1]), Number(item[3])];
      this.hasZero ||= source === 0 || target === 0;
      links.push({
        source: source - base,
        target: target - base,
        sure: item[2] === '-' && item[4]?.toLowerCase() !== 'p',
      });
    }
    return links;
  }

  private outOfRange(stray: PharaohLink, links: readonly PharaohLink[], size: PairSize): AntecedeError {
    const { base = 0, baseOption } = this.options;
    const link = `link ${formatPharaohLine([stray], base).trim()}`;
    const rebase = (to: number, otherwise: string): string => (baseOption ? `use { ${baseOption}: ${to} }` : otherwise);
    if (stray.source < 0 || stray.target < 0) {
      const cause = `${link} has a position 0, so the file looks 0-based`;
      return this.error('MISMATCH', cause, rebase(0, 'add 1 to every position'));
    }
    const side = stray.source >= size.source ? 'source' : 'target';
    const past = `${link} points past the ${side} sentence, which has ${counted(size[side], 'word')}`;
    const cause = labelled(past, size.label);
    const fitsLowered = links.every(({ source, target }) => source <= size.source && target <= size.target);
    if (base === 0 && !this.hasZero && fitsLowered) {
      const hint = rebase(1, 'positions must count from 0: subtract 1 from each');
      return this.error('MISMATCH', `${cause}; the file looks 1-based`, hint);
    }
    if (this.fitsReversed) {
      const hint = 'links must be source-target: swap the two numbers of each, or the two texts';
      return this.error('MISMATCH', `${cause}; the file looks reversed`, hint);
    }
    const hint = 'the alignment was probably made on other tokens; `antecede align` makes one for these files';
    return this.error('MISMATCH', cause, hint);
  }

  private error(code: 'MISMATCH' | 'BAD_FORMAT', cause: string, hint: string): AntecedeError {
    return new AntecedeError(code, cause, { file: this.file, line: this.line, hint });
  }
}

const byPosition = (a: PharaohLink, b: PharaohLink): number => a.source - b.source || a.target - b.target;

function fits({ source, target }: PharaohLink, size: PairSize): boolean {
  return source >= 0 && target >= 0 && source < size.source && target < size.target;
}

function labelled(cause: string, label: string | undefined): string {
  return label ? `${cause} (${label})` : cause;
}
