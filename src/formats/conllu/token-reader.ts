import type { MultiwordToken, Node, Sentence } from '../../document/model.ts';
import { nodeId } from '../../document/node.ts';
import type { Faults } from '../faults.ts';
import { splitAt } from './split.ts';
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

/** Parses the token lines of one sentence, and adds the nodes that bear coreference to `annotated`. */
export function parseTokens(
  lines: readonly string[],
  sentence: number,
  firstLine: number,
  faults: Faults,
  annotated: AnnotatedNode[],
  tokenLine: TokenLine,
): Tokens {
  const words: Node[] = [];
  const nodes: Node[] = [];
  const multiwordTokens: MultiwordToken[] = [];
  for (let offset = 0; offset < lines.length; offset++) {
    const line = firstLine + offset;
    // Editors and spreadsheets leave spaces and tabs at the end of a line.
    const text = lines[offset].trimEnd();
    if (!tokenLine.read(text)) throw malformedLine(text, line, faults);
    const isWord = tokenLine.plainNumber(COLUMN.id) === words.length + 1;
    if (!isWord && tokenLine.value(COLUMN.id).includes('-')) {
      multiwordTokens.push(parseMultiwordToken(tokenLine, words.length, line, faults));
      continue;
    }
    const node: Node = {
      sentence,
      ord: isWord ? words.length + 1 : words.length,
      emptyOrd: isWord ? 0 : parseEmptyOrd(tokenLine.value(COLUMN.id), nodes.at(-1), line, faults),
      form: tokenLine.value(COLUMN.form),
      lemma: tokenLine.morphology(COLUMN.lemma),
      upos: tokenLine.value(COLUMN.upos),
      xpos: tokenLine.morphology(COLUMN.xpos),
      feats: tokenLine.morphology(COLUMN.feats),
      parent: parseParent(tokenLine, line, faults),
      deprel: tokenLine.value(COLUMN.deprel),
      deps: tokenLine.value(COLUMN.deps),
      misc: tokenLine.value(COLUMN.misc),
      miscAsRead: undefined,
    };
    if (node.misc !== '_' && COREFERENCE.test(node.misc)) {
      annotated.push(takeCoreference(node, nodes.length, line, faults));
    }
    nodes.push(node);
    if (isWord) words.push(node);
    else if (node.deps === '_') faults.warn(line, `empty node ${nodeId(node)} has no DEPS`);
  }
  const lineOf = (id: string): number => firstLine + lines.findIndex((line) => line.startsWith(`${id}\t`));
  checkReferences(words, multiwordTokens, lineOf, faults);
  // A copy has no spare room, which an array that grew has.
  const fitted = words.slice();
  return {
    words: fitted,
    nodes: nodes.length === words.length ? fitted : nodes,
    multiwordTokens,
    syntax: hasTree(words, firstLine, faults) ? 'given' : 'placeholder',
  };
}

function malformedLine(text: string, line: number, faults: Faults): Error {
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

function checkReferences(
  words: Node[],
  tokens: MultiwordToken[],
  lineOf: (id: string) => number,
  faults: Faults,
): void {
  const hint = 'check whether the sentence has lost words, or the file is truncated';
  const orphan = words.find(({ parent }) => parent !== null && parent > words.length);
  if (orphan) {
    throw faults.error(lineOf(`${orphan.ord}`), `HEAD ${orphan.parent} is past the last word, ${words.length}`, hint);
  }
  const overlong = tokens.find(({ last }) => last > words.length);
  if (overlong) {
    const range = `${overlong.first}-${overlong.last}`;
    throw faults.error(lineOf(range), `multiword token ${range} is past the last word, ${words.length}`, hint);
  }
}

/** A tree that hangs every word on the root or on word 1, without relations, says nothing. */
function hasTree(words: readonly Node[], line: number, faults: Faults): boolean {
  if (words.length === 1) return words[0].deprel === 'root' && words[0].upos !== 'X' && words[0].upos !== '_';
  const informative = words.some(
    ({ parent, deprel }) => parent !== null && (parent > 1 || (parent === 1 && deprel !== 'dep' && deprel !== '_')),
  );
  if (!informative) return false;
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
