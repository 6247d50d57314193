import type { MultiwordToken, Node, Sentence } from '../../../document/model.ts';
import { nodeId } from '../../../document/node.ts';
import type { Faults } from '../../syntax/faults.ts';
import { splitAt } from './split.ts';
import { STANZA_CHAINS } from './stanza.ts';
import { COLUMN, COLUMNS, type TokenLine } from './token-line.ts';

/** A node whose MISC holds coreference. */
export interface AnnotatedNode {
  /** Its index among the sentence's nodes. */
  position: number;
  line: number;
  Entity?: string;
  Bridge?: string;
  SplitAnte?: string;
}

type Tokens = Pick<Sentence, 'words' | 'nodes' | 'multiwordTokens' | 'syntax'>;

const COREFERENCE = /(?:^|\|)(?:Entity|Bridge|Split|SplitAnte)=/;

/** Collects the token lines of one sentence. */
export class TokenReader {
  readonly annotated: AnnotatedNode[] = [];
  private readonly words: Node[] = [];
  private readonly nodes: Node[] = [];
  private readonly multiwordTokens: MultiwordToken[] = [];

  constructor(
    private readonly sentence: number,
    private readonly firstLine: number,
    private readonly faults: Faults,
    private readonly coreferenceOnly: boolean,
  ) {}

  add(columns: TokenLine, line: number): void {
    const { words, nodes, faults } = this;
    faults.checkSentenceLength(line - this.firstLine + 1, this.firstLine);
    const isWord = columns.plainNumber(COLUMN.id) === words.length + 1;
    if (!isWord && columns.value(COLUMN.id).includes('-')) {
      this.multiwordTokens.push(parseMultiwordToken(columns, words.length, line, faults));
      return;
    }
    const isBare = isWord && this.coreferenceOnly;
    const node: Node = {
      sentence: this.sentence,
      ord: isWord ? words.length + 1 : words.length,
      emptyOrd: isWord ? 0 : parseEmptyOrd(columns.value(COLUMN.id), nodes.at(-1), line, faults),
      form: columns.value(COLUMN.form),
      lemma: isBare ? '_' : columns.value(COLUMN.lemma),
      upos: isBare ? '_' : columns.value(COLUMN.upos),
      xpos: isBare ? '_' : columns.value(COLUMN.xpos),
      feats: isBare ? '_' : columns.value(COLUMN.feats),
      parent: parseParent(columns, line, faults),
      deprel: isBare ? '_' : columns.value(COLUMN.deprel),
      deps: isBare ? '_' : columns.value(COLUMN.deps),
      misc: columns.value(COLUMN.misc),
      miscAsRead: undefined,
    };
    if (node.misc.length > 1 && COREFERENCE.test(node.misc)) {
      this.annotated.push(takeCoreference(node, nodes.length, line, faults));
    }
    nodes.push(node);
    if (isWord) words.push(node);
    else if (node.deps === '_' && !node.misc.includes(STANZA_CHAINS)) {
      faults.warn(line, `empty node ${nodeId(node)} has no DEPS`);
    }
  }

  finish(isPredicted: boolean): Tokens {
    const { nodes, multiwordTokens } = this;
    this.checkReferences();
    // A copy has no spare room, which an array that grew has.
    const words = this.words.slice();
    const saysSomething = isPredicted ? words.some(({ parent }) => parent !== null) : isInformative(words);
    const isParsed = !this.coreferenceOnly && saysSomething && hasNoCycle(words, this.firstLine, this.faults);
    const origin = isPredicted ? 'predicted' : 'given';
    return {
      words,
      nodes: nodes.length === words.length ? words : nodes,
      multiwordTokens,
      syntax: isParsed ? origin : 'placeholder',
    };
  }

  private checkReferences(): void {
    const { words, multiwordTokens } = this;
    const pastTheEnd = (what: string, line: number): Error =>
      this.faults.error(
        line,
        `${what} is past the last word, ${words.length}`,
        'check whether the sentence has lost words, or the file is truncated',
      );
    const orphan = words.find(({ parent }) => parent !== null && parent > words.length);
    if (orphan) {
      const tokensBefore = multiwordTokens.filter(({ first }) => first <= orphan.ord).length;
      throw pastTheEnd(`HEAD ${orphan.parent}`, this.firstLine + this.nodes.indexOf(orphan) + tokensBefore);
    }
    const overlong = multiwordTokens.findIndex(({ last }) => last > words.length);
    if (overlong >= 0) {
      const { first, last } = multiwordTokens[overlong];
      const nodesBefore = this.nodes.filter(({ ord }) => ord < first).length;
      throw pastTheEnd(`multiword token ${first}-${last}`, this.firstLine + nodesBefore + overlong);
    }
  }
}

export function malformedLine(text: string, line: number, faults: Faults): Error {
  const columns = text.split('\t');
  if (columns.length === COLUMNS) {
    return faults.error(line, `column ${columns.indexOf('') + 1} is empty`, 'write _ in a column without a value');
  }
  return faults.error(
    line,
    `the line has ${columns.length} tab-separated column${columns.length > 1 ? 's' : ''}, and CoNLL-U has ${COLUMNS}`,
    columns.length === 1
      ? 'separate columns with tabs and start comments with #; for another format, name it'
      : 'write _ in a column without a value; if this is the last line, the file is truncated',
  );
}

function unexpectedId(id: string, wordsBefore: number, line: number, faults: Faults): Error {
  return faults.error(
    line,
    `found the id "${id}" where word ${wordsBefore + 1} should come`,
    'number the words of each sentence from 1, with a blank line after each sentence and none inside it',
  );
}

function parseMultiwordToken(columns: TokenLine, wordsBefore: number, line: number, faults: Faults): MultiwordToken {
  const id = columns.value(COLUMN.id);
  const misc = columns.value(COLUMN.misc);
  const range = /^(\d+)-(\d+)$/.exec(id);
  const first = Number(range?.[1]);
  const last = Number(range?.[2]);
  if (first !== wordsBefore + 1 || last < first) throw unexpectedId(id, wordsBefore, line, faults);
  if (COREFERENCE.test(misc)) {
    throw faults.error(line, `multiword token ${id} has coreference`, 'move the annotation to its words');
  }
  return { first, last, form: columns.value(COLUMN.form), feats: columns.value(COLUMN.feats), misc };
}

function parseEmptyOrd(id: string, previous: Node | undefined, line: number, faults: Faults): number {
  const parts = /^(\d+)\.(\d{1,6})$/.exec(id);
  const ord = Number(parts?.[1]);
  const emptyOrd = Number(parts?.[2]);
  const wordsBefore = previous?.ord ?? 0;
  if (ord !== wordsBefore || emptyOrd <= (previous?.emptyOrd ?? 0)) throw unexpectedId(id, wordsBefore, line, faults);
  return emptyOrd;
}

function parseParent(columns: TokenLine, line: number, faults: Faults): number | null {
  const plain = columns.plainNumber(COLUMN.head);
  if (plain >= 0) return plain;
  const column = columns.value(COLUMN.head);
  if (column === '_') return null;
  const parent = Number(column);
  if (Number.isInteger(parent) && parent >= 0) return parent;
  throw faults.error(line, `HEAD "${column}" is not a word number`, 'write a word number, 0 for the root, or _');
}

function takeCoreference(node: Node, position: number, line: number, faults: Faults): AnnotatedNode {
  const annotation: AnnotatedNode = { position, line, Entity: undefined, Bridge: undefined, SplitAnte: undefined };
  let rest = '';
  for (const pair of splitAt(node.misc, '|')) {
    const key = coreferenceKey(pair);
    if (!key) rest = rest ? `${rest}|${pair}` : pair;
    else if (annotation[key] === undefined) annotation[key] = pair.slice(pair.indexOf('=') + 1);
    else throw faults.error(line, `MISC has ${key} twice`, 'join the two values');
  }
  node.miscAsRead = node.misc;
  node.misc = rest || '_';
  return annotation;
}

function coreferenceKey(pair: string): 'Entity' | 'Bridge' | 'SplitAnte' | undefined {
  if (pair.startsWith('Entity=')) return 'Entity';
  if (pair.startsWith('Bridge=')) return 'Bridge';
  return pair.startsWith('SplitAnte=') || pair.startsWith('Split=') ? 'SplitAnte' : undefined;
}

/** A tree without relations says nothing if it hangs every word on the root, on word 1 or, as Stanza does, on the one before. */
function isInformative(words: readonly Node[]): boolean {
  if (words.length === 1) return words[0].deprel === 'root' && words[0].upos !== 'X' && words[0].upos !== '_';
  if (words.every(({ ord, parent, deprel }) => parent === ord - 1 && deprel === '_')) return false;
  return words.some(
    ({ parent, deprel }) => parent !== null && (parent > 1 || (parent === 1 && deprel !== 'dep' && deprel !== '_')),
  );
}

function hasNoCycle(words: readonly Node[], line: number, faults: Faults): boolean {
  const firstVisitor = new Array<number>(words.length + 1).fill(0);
  for (const { ord } of words) {
    let above = ord;
    for (; above > 0 && firstVisitor[above] === 0; above = words[above - 1].parent ?? 0) firstVisitor[above] = ord;
    if (above > 0 && firstVisitor[above] === ord) {
      faults.warn(line, `the HEAD of word ${above} leads back to it, so this sentence counts as unparsed`);
      return false;
    }
  }
  return true;
}
