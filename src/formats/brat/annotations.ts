import { readLines } from '../../support/input.ts';
import { counted } from '../../support/reporter.ts';
import type { Faults } from '../faults.ts';

/** A stretch of the text, in Unicode code points; the end is not part of it. */
export type Fragment = readonly [start: number, end: number];

export interface TextBound {
  type: string;
  fragments: Fragment[];
  /** What the file says that the fragments spell. */
  text: string;
  /** Those that it corefers with, on either side of it. */
  linked: TextBound[];
  note?: string;
  line: number;
}

const TEXT_BOUND = /^(T\S*)\s+(\S+) (\d+ \d+(?:;\d+ \d+)*)(?:\s(.*))?$/;
const RELATION = /^(?:R\S*|\*)\s+(\S+)((?:\s+\S+){2,})$/;
const NOTE = /^#\S*\s+\S+ (T\S*)\s(.*)$/;
const OTHER_ANNOTATION = /^([EAMN]\d+\s|#)/;
const COREFERENCE = /coref|ident|ana(ph|$)|cata|ante|equiv|same|alias|appos/i;
const NOT_COREFERENCE = /split|bridg/i;

/** The text-bound annotations of a `.ann` file, with their coreference relations and equivalences. */
export async function readAnnotations(faults: Faults): Promise<TextBound[]> {
  const bounds = new Map<string, TextBound>();
  const links: { type: string; ids: string[]; line: number }[] = [];
  const notes = new Map<string, string>();
  let line = 0;
  for await (const written of readLines(faults.file)) {
    const text = written.trim();
    line++;
    const [bound, relation, note] = [TEXT_BOUND, RELATION, NOTE].map((pattern) => pattern.exec(text));
    if (bound) {
      const [, id, type, offsets, spelled = ''] = bound;
      if (bounds.has(id)) throw faults.error(line, `the id ${id} is used twice`, 'give each annotation its own');
      const fragments = offsets.split(';').map((pair): Fragment => [parseInt(pair, 10), Number(pair.split(' ')[1])]);
      bounds.set(id, { type, fragments, text: spelled, linked: [], line });
    } else if (relation) {
      const ids = relation[2].trim().split(/\s+/);
      links.push({ type: relation[1], ids: ids.map((id) => id.slice(id.indexOf(':') + 1)), line });
    } else if (note) notes.set(note[1], note[2]);
    else if (text !== '' && !OTHER_ANNOTATION.test(text)) {
      const hint =
        'write a mention like "T1<tab>Person 0 4<tab>Mary", and a link like "R1<tab>Coreference Arg1:T2 Arg2:T1"';
      throw faults.error(line, 'the line is no brat annotation', hint);
    }
  }
  for (const [id, bound] of bounds) bound.note = notes.get(id);
  const isCoreference = ({ type }: { type: string }): boolean => COREFERENCE.test(type) && !NOT_COREFERENCE.test(type);
  for (const { ids, line } of links.filter(isCoreference)) {
    const [first, ...others] = ids.map((id) => {
      const bound = bounds.get(id);
      if (bound) return bound;
      throw faults.error(line, `the link to ${id} is dangling: there is no such mention`, 'correct or remove the link');
    });
    for (const other of others) other.linked.push(first);
  }
  const others = links.filter((link) => !isCoreference(link));
  if (others.length > 0) {
    faults.warn(
      others[0].line,
      `left out ${counted(others.length, 'relation')} not named as coreference, such as ${others[0].type}`,
    );
  }
  return [...bounds.values()];
}
