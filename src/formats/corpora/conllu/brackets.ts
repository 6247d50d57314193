import type { Node, Sentence } from '../../../document/model.ts';
import type { Faults } from '../../syntax/faults.ts';
import { splitAt } from './split.ts';
import type { AnnotatedNode } from './token-reader.ts';

export interface BracketedMention {
  id: string;
  /** The fields of its opening bracket, in the order that global.Entity declares. */
  values: string[];
  nodes: Node[];
  line: number;
  parts: number;
  partsRead: number;
}

interface OpenBracket {
  /** The id as written, with any `[1/2]`. */
  label: string;
  start: number;
  line: number;
  mention: BracketedMention;
}

/** An opening bracket with its fields, perhaps closed at once, or a closing bracket. */
const CHUNK = /\(([^()]+)(\))?|([^()]+)\)/y;
const PART = /^(.+)\[(\d+)\/(\d+)\]$/;

/** The mentions that the `Entity` values of one sentence spell, in the order in which they open. */
export function parseBrackets(
  sentence: Sentence,
  annotated: readonly AnnotatedNode[],
  fields: readonly string[],
  faults: Faults,
): BracketedMention[] {
  const mentions: BracketedMention[] = [];
  const open: OpenBracket[] = [];

  function start(text: string, position: number, line: number): string {
    const values = splitAt(text, '-');
    // The last field takes any further hyphens.
    if (values.length > fields.length) values.push(values.splice(fields.length - 1).join('-'));
    const label = values[fields.indexOf('eid')];
    if (!label) throw faults.error(line, `the bracket "(${text}" has no entity id`, `write (${fields.join('-')}`);
    const { id, part, parts } = parseLabel(label);
    if (part === 1) mentions.push({ id, values, nodes: [], line, parts, partsRead: 0 });
    const mention = mentions.findLast(
      (other) => other.id === id && other.parts === parts && other.partsRead === part - 1,
    );
    if (!mention || part > parts) {
      throw faults.error(line, `${label} does not follow an earlier part`, 'number the parts from [1/n] to [n/n]');
    }
    faults.checkNesting(open.push({ label, start: position, line, mention }), line);
    return label;
  }

  function close(label: string, position: number, line: number): void {
    const latest = open.findLastIndex((bracket) => bracket.label === label);
    if (latest < 0) {
      throw faults.error(
        line,
        `the bracket "${label})" closes a mention that was not opened`,
        `open it with "(${label}" in the same sentence, or remove it`,
      );
    }
    const { start, mention } = open[latest];
    if (latest === open.length - 1) open.pop();
    else open.splice(latest, 1);
    const part = sentence.nodes.slice(start, position + 1);
    mention.nodes = mention.partsRead++ === 0 ? part : [...new Set([...mention.nodes, ...part])];
  }

  for (const { Entity: value, position, line } of annotated) {
    CHUNK.lastIndex = 0;
    while (value !== undefined && (CHUNK.lastIndex < value.length || value === '')) {
      const chunk = CHUNK.exec(value);
      if (!chunk)
        throw faults.error(
          line,
          `Entity=${value} is malformed`,
          'write "(e1" to open, "e1)" to close, "(e1)" for one word',
        );
      const label = chunk[3] ?? start(chunk[1], position, line);
      if (chunk[2] || chunk[3]) close(label, position, line);
    }
  }
  const unfinished = mentions.find(({ parts, partsRead }) => partsRead < parts);
  if (unfinished) {
    throw faults.error(
      open.find(({ mention }) => mention === unfinished)?.line ?? unfinished.line,
      `a mention of ${unfinished.id} crosses the end of sentence ${sentence.id}: it is not closed`,
      `close its bracket${unfinished.parts > 1 ? 's, in all parts,' : ''} within the sentence`,
    );
  }
  return mentions;
}

function parseLabel(label: string): { id: string; part: number; parts: number } {
  const match = label.endsWith(']') ? PART.exec(label) : null;
  return match ? { id: match[1], part: Number(match[2]), parts: Number(match[3]) } : { id: label, part: 1, parts: 1 };
}
