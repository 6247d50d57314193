import { append } from '../../../support/collections.ts';
import type { Faults } from '../../syntax/faults.ts';
import type { WordRange } from '../annotation/word-spans.ts';
import type { Row } from './rows.ts';

export interface BracketedRange {
  entity: string;
  range: WordRange;
  line: number;
}

/** An opening bracket, perhaps closed at once, or a closing one. The bar between them may be missing. */
const BRACKET = /(?:\(([^()|]+)(\))?|([^()|]+)\))\|?/y;

/** The mentions that the last column of a document's rows spells. */
export function parseBrackets(rows: readonly Row[], faults: Faults): BracketedRange[] {
  const mentions: BracketedRange[] = [];
  const open = new Map<string, number[]>();
  let depth = 0;
  for (const [position, { coreference, line }] of rows.entries()) {
    for (BRACKET.lastIndex = 0; BRACKET.lastIndex < coreference.length; ) {
      const bracket = BRACKET.exec(coreference);
      if (!bracket) {
        const hint = 'the last column holds "(1" to open a mention, "1)" to close it, "(1)" for one word, or "-"';
        throw faults.error(line, `"${coreference}" is no coreference annotation`, hint);
      }
      const [, opened, closedAtOnce, entity = opened] = bracket;
      if (opened) {
        append(open, entity, position);
        faults.checkNesting(++depth, line);
        if (!closedAtOnce) continue;
      }
      const first = open.get(entity)?.pop();
      if (first === undefined) {
        throw faults.error(
          line,
          `"${entity})" closes a mention that was not opened`,
          `open it with "(${entity}", or remove it`,
        );
      }
      depth--;
      mentions.push({ entity, range: [first, position], line: rows[first].line });
    }
  }
  for (const [entity, [first]] of open) {
    if (first === undefined) continue;
    throw faults.error(rows[first].line, `the mention "(${entity}" is never closed`, `close it with "${entity})"`);
  }
  return mentions;
}
