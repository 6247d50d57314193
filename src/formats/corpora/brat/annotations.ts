import { sum } from '../../../support/collections.ts';
import { readLines } from '../../../support/input.ts';
import { counted } from '../../../support/reporter.ts';
import type { Faults } from '../../syntax/faults.ts';
import type { Fragment } from '../annotation/character-offsets.ts';
import { type Link, linkKind } from '../annotation/linked-mentions.ts';

export interface TextBound {
  label: string;
  fragments: Fragment[];
  /** What the file says that the fragments spell. */
  text: string;
  note?: string;
  line: number;
}

export interface Annotations {
  bounds: TextBound[];
  links: Link<TextBound>[];
  /** The types of the attributes, events and normalizations, which are not read, each with a line that has it. */
  otherTypes: Map<string, number>;
}

interface Relation {
  name: string;
  /** Each is an id, perhaps after its role and a colon. */
  ends: string[];
  line: number;
}

const TEXT_BOUND = /^(T\S*)\s+(\S+) (\d+ \d+(?:;\d+ \d+)*)(?:\s(.*))?$/s;
const RELATION = /^(?:R\S*|\*)\s+(\S+)((?:\s+\S+){2,})$/;
const NOTE = /^#\S*\s+\S+ (T\S*)\s(.*)$/s;
const OTHER_ANNOTATION = /^(?:[EAMN]\d+\s+([^\s:]*)|#)/;
/** Text that was pasted among the annotations, which brat passes over too. A damaged annotation has an id or a tab. */
const STRAY_TEXT = /^(?![TR]\d|\*)[^\t]+$/;
const HINT = 'write a mention like "T1<tab>Person 0 4<tab>Mary", and a link like "R1<tab>Coreference Arg1:T2 Arg2:T1"';

/** The text-bound annotations of a `.ann` file, with their relations and equivalences. */
export async function readAnnotations(faults: Faults): Promise<Annotations> {
  const bounds = new Map<string, TextBound>();
  const relations: Relation[] = [];
  const notes = new Map<string, string>();
  const otherTypes = new Map<string, number>();
  const strayLines: number[] = [];
  let latest: TextBound | undefined;
  let line = 0;
  for await (const written of readLines(faults.file)) {
    const text = written.trim();
    line++;
    if (latest && runsOnInto(latest, written)) {
      latest.text += `\n${written}`;
      continue;
    }
    latest = undefined;
    const [bound, relation, note, other] = [TEXT_BOUND, RELATION, NOTE, OTHER_ANNOTATION].map((kind) =>
      kind.exec(text),
    );
    if (bound) {
      const [, id, label, offsets, spelled = ''] = bound;
      if (bounds.has(id)) throw faults.error(line, `the id ${id} is used twice`, 'give each annotation its own');
      const fragments = offsets.split(';').map((pair): Fragment => [parseInt(pair, 10), Number(pair.split(' ')[1])]);
      latest = { label, fragments, text: spelled, line };
      bounds.set(id, latest);
    } else if (relation) relations.push({ name: relation[1], ends: relation[2].trim().split(/\s+/), line });
    else if (note) notes.set(note[1], note[2]);
    else if (other) otherTypes.set(other[1] ?? '', line);
    else if (bounds.size > 0 && STRAY_TEXT.test(text)) strayLines.push(line);
    else if (text !== '') throw faults.error(line, 'the line is no brat annotation', HINT);
  }
  if (strayLines.length > 0)
    faults.warn(strayLines[0], `left out ${counted(strayLines.length, 'line')} of text between the annotations`);
  for (const [id, bound] of bounds) bound.note = notes.get(id);
  const links = relations.flatMap((relation) => linksOf(relation, bounds, faults));
  return { bounds: [...bounds.values()], links, otherTypes };
}

/** Some tools copy a mention's line breaks into the `.ann` file. The rest of it then has no tab, and fits its span. */
function runsOnInto({ fragments, text }: TextBound, line: string): boolean {
  const room = sum(fragments, ([start, end]) => end - start + 1) - [...text].length - 1;
  return text !== '' && !line.includes('\t') && !TEXT_BOUND.test(line) && [...line].length < room;
}

/** The first end is the anaphor, unless its role says otherwise. */
function linksOf(
  { name, ends, line }: Relation,
  bounds: ReadonlyMap<string, TextBound>,
  faults: Faults,
): Link<TextBound>[] {
  const kind = linkKind(name);
  const ordered = /^(ante\w*|Arg2):/i.test(ends[0]) ? ends.toReversed() : ends;
  const [anaphor, ...antecedents] = ordered.flatMap((end) => {
    const id = end.slice(end.indexOf(':') + 1);
    const bound = bounds.get(id);
    // Other relations may lead to events.
    if (bound || !kind) return bound ?? [];
    throw faults.error(line, `the link to ${id} is dangling: there is no such mention`, 'correct or remove the link');
  });
  return antecedents.map((antecedent) => ({ kind, name, anaphor, antecedent, line }));
}
