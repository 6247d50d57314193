import type { Faults } from '../../syntax/faults.ts';

/** A constituent, or a tagged word. */
export interface Phrase {
  /** As written, with any function tags: `NP-SBJ-1`. */
  label: string;
  children: Phrase[];
  form?: string;
  line: number;
}

const ESCAPES = new Map(Object.entries({ LRB: '(', RRB: ')', LSB: '[', RSB: ']', LCB: '{', RCB: '}' }));

/** A word as it was written, without the treebank's escapes for brackets, slashes and stars. */
export function unescapeForm(form: string): string {
  return form.replace(/-([LR][RSC]B)-|\\([/*])/g, (_, name: string, sign: string) => ESCAPES.get(name) ?? sign);
}

/** Gathers trees from bracketed text, a line at a time. */
export class PhraseParser {
  private readonly open: Phrase[] = [];
  private labelIsNext = false;

  constructor(private readonly faults: Faults) {}

  /** The trees that end on this line. */
  add(text: string, line: number): Phrase[] {
    const trees: Phrase[] = [];
    for (const token of text.match(/[()]|[^()\s]+/g) ?? []) {
      const current = this.open.at(-1);
      if (token === '(' && current?.form === undefined) {
        const phrase = { label: '', children: [], line };
        current?.children.push(phrase);
        this.faults.checkNesting(this.open.push(phrase), line);
      } else if (token === ')' && current && (current.form !== undefined || current.children.length > 0)) {
        this.open.pop();
        if (this.open.length === 0) trees.push(current);
      } else if (current && this.labelIsNext && token !== ')') current.label = token;
      else if (current && current.form === undefined && current.children.length === 0 && token !== ')')
        current.form = token;
      else {
        const hint =
          'write each word as (TAG word) inside balanced brackets, and a bracket in the text as -LRB- or -RRB-';
        throw this.faults.error(line, `"${token}" is out of place in the tree`, hint);
      }
      this.labelIsNext = token === '(';
    }
    return trees;
  }

  get isBetweenTrees(): boolean {
    return this.open.length === 0;
  }

  end(): void {
    if (this.isBetweenTrees) return;
    throw this.faults.error(
      this.open[0].line,
      'the tree that starts here is not closed',
      'add the missing brackets; if it is the last tree, the file may be truncated',
    );
  }
}

/** The tree without traces and other empty elements; nothing if it has no word. */
export function withoutTraces(phrase: Phrase): Phrase[] {
  if (phrase.form !== undefined) return phrase.label === '-NONE-' ? [] : [phrase];
  const children = phrase.children.flatMap(withoutTraces);
  return children.length > 0 ? [{ ...phrase, children }] : [];
}

export function leavesOf(phrase: Phrase): Phrase[] {
  return phrase.form === undefined ? phrase.children.flatMap(leavesOf) : [phrase];
}

/** `NP` for `NP-SBJ-1`. */
export function categoryOf({ label }: Phrase): string {
  return label.startsWith('-') ? label : label.split(/[-=]/)[0];
}
