import { zoneName } from './zones.ts';

const ZONE_START = /<zone\s[^<>/]*>/g;
const ZONE_END = /<\/zone\s*>/g;
/** Frequent elements that nothing reads, and flags that are false anyway. */
const UNREAD =
  /<(clause_number|edge_to_collapse|is_auxiliary|is_clause_head)>\d*<\/\1>|<(no_space_after|is_member)>0<\/\2>/g;

/**
 * Cuts what is not read out of pieces of Treex text, which costs far less than parsing it. Lines keep their numbers.
 * `onId` is told of the ids in the other zones.
 */
export function thinner(zone: string, onId: (id: string) => void): (chunk: string) => string {
  let inOtherZone = false;

  function cut(text: string): string {
    for (const [, id] of text.matchAll(/ id="([^"]*)/g)) onId(id);
    let lines = 0;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
    return '\n'.repeat(lines);
  }

  return (chunk) => {
    let thinned = '';
    for (let start = 0; start < chunk.length; ) {
      const boundary = inOtherZone ? ZONE_END : ZONE_START;
      boundary.lastIndex = start;
      const found = boundary.exec(chunk);
      const text = chunk.slice(start, found?.index);
      thinned += inOtherZone ? cut(text) : text.replace(UNREAD, '');
      if (!found) break;
      thinned += found[0];
      start = boundary.lastIndex;
      inOtherZone = !inOtherZone && isOtherZone(found[0], zone);
    }
    return thinned;
  };
}

/** A tag in an unusual spelling is left to the parser. */
function isOtherZone(tag: string, zone: string): boolean {
  const [, language, selector] = /^<zone language="(\w+)"(?: selector="(\w*)")?>$/.exec(tag) ?? [];
  return language !== undefined && zoneName({ attributes: { language, selector } }) !== zone;
}
