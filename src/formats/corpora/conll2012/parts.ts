import type { Document } from '../../../document/model.ts';
import { columnText } from '../annotation/columns.ts';

type NamedPart = Pick<Document, 'id' | 'part'>;

/** How the scripts that turn CoNLL-2012 into JSON join a name and a part. */
const JOINED_KEY = /^(.+)_(0|[1-9]\d{0,2})$/;
/** OntoNotes' names end in four digits, so a number after those is a part wherever the id comes from. */
const ONTONOTES_NAME = /\/\w+_\d{4}$/;

export function threeDigits(number: number): string {
  return String(number).padStart(3, '0');
}

/** The id is `name` for part 0, and `name/part001` for the next. */
export function numberedPart(name: string, number: number): NamedPart {
  return { id: number > 0 ? `${name}/part${threeDigits(number)}` : name, part: { name, number } };
}

/** From `(name); part 000`. */
export function namedPart(header: string): NamedPart {
  const [, title = header, number] = /^(.*);\s*part (\d+)\s*$/.exec(header) ?? [];
  const written = title.trim().replace(/^\((.*)\);?$/, '$1');
  const name = written && columnText(written);
  return number === undefined ? { id: name } : numberedPart(name, Number(number));
}

/** From a key in JSON. `name_2` stays the id, since it may be no part at all. */
export function keyedPart(key: string): NamedPart {
  const named = namedPart(key);
  const [, name, number] = JOINED_KEY.exec(named.id) ?? [];
  return named.part || !name ? named : { id: named.id, part: { name, number: Number(number) } };
}

/** The name and part under which CoNLL-2012 holds a document. */
export function partOf({ id, part }: NamedPart): NonNullable<Document['part']> {
  const [, name, number] = /^(.+)\/part(\d{3,})$/.exec(id) ?? JOINED_KEY.exec(id) ?? [];
  const isPart = name && (part ? name === part.name : !JOINED_KEY.test(id) || ONTONOTES_NAME.test(name));
  return isPart ? { name, number: Number(number) } : { name: id, number: 0 };
}

/** Equal for the ids that one part has in CoNLL-2012 and in JSON: `name/part002` and `name_2`, or `name` and `name_0`. */
export function partKey(id: string): string {
  return id.replace(/\/part0*(\d+)$/, '_$1').replace(/_0$/, '');
}
