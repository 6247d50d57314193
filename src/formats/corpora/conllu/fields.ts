import type { Mention } from '../../../document/model.ts';

export const STANDARD_FIELDS: readonly string[] = ['eid', 'etype', 'head', 'other'];

/** In `other`: the head index is there only because CorefUD demands one. */
const UNKNOWN_HEAD = 'headStatus:unknown';

/** GUM's names for the first two fields, as CorefUD calls them. */
export function standardName(name: string): string {
  return name === 'GRP' ? 'eid' : name === 'entity' ? 'etype' : name;
}

/** Whether any mention can be written under this declaration. */
export function isStandard(declared: readonly string[]): boolean {
  return STANDARD_FIELDS.every((name, position) => declared[position] === name);
}

/** CorefUD's standard fields, then any others that a file declared. */
export function standardFieldsWith(declared: readonly string[] = []): string[] {
  return [...new Set([...STANDARD_FIELDS, ...declared.map(standardName)])];
}

/**
 * The fields of a mention's opening bracket from `head` on. What `declared` has no place for goes into `other`, as in
 * udapi. A head that nobody knows is left out or, where CorefUD cannot do without one, marked.
 */
export function valuesFromHead(mention: Mention, declared: readonly string[], hasParts: boolean): string[] {
  const { nodes, head, headOrigin, fields = {} } = mention;
  const undeclared = Object.keys(fields).filter((name) => !declared.includes(name));
  const other = [fields.other, ...undeclared.map((name) => `${name}:${fields[name].replaceAll(',', '%2C')}`)];
  const further = declared.slice(STANDARD_FIELDS.length).map((name) => fields[name] ?? '');
  if (headOrigin === 'placeholder' && nodes.length > 1) {
    if (head === nodes[0] && !hasParts && !other.some(Boolean) && !further.some(Boolean)) return [];
    other.push(UNKNOWN_HEAD);
  }
  return [`${nodes.indexOf(head) + 1}`, other.filter(Boolean).join(',').replaceAll('-', '%2D'), ...further];
}

/** Takes the mark of an unknown head out of a mention's fields, and says whether it was there. */
export function takeUnknownHead(fields: Record<string, string> | undefined): boolean {
  if (!fields?.other?.includes(UNKNOWN_HEAD)) return false;
  const rest = fields.other.split(',').filter((pair) => pair !== UNKNOWN_HEAD);
  if (rest.length > 0) fields.other = rest.join(',');
  else delete fields.other;
  return true;
}
