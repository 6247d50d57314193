const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '|': '&#124;',
  '<': '&lt;',
  '>': '&gt;',
  '[': '&#91;',
  ']': '&#93;',
  "'": '&apos;',
  '"': '&quot;',
};
const SIGNS = new Map(Object.entries(ENTITIES).map(([sign, entity]) => [entity, sign]));

/** Hides the signs that Moses reads as factors, markup or non-terminals. */
export function escapeWord(word: string): string {
  return word.replace(/[&|<>[\]]/g, (sign) => ENTITIES[sign]);
}

/** Undoes `escapeWord`, and the escaping of quotes that Moses's tokenizer adds. */
export function unescapeWord(word: string): string {
  return word.includes('&') ? word.replace(/&#?\w+;/g, (entity) => SIGNS.get(entity) ?? entity) : word;
}

/** Only ASCII blanks separate: a word in these files may hold a no-break space. */
export function splitAtBlanks(text: string): string[] {
  return text.match(/[^ \t\r]+/g) ?? [];
}

export function numberText(value: number, digits = 6): string {
  return `${Number(value.toPrecision(digits))}`;
}

const LINES_A_CHUNK = 2000;

/** Ends each line and joins many, since a stream is slow with small pieces. */
export function* chunked(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  let count = 0;
  for (const line of lines) {
    chunk += `${line}\n`;
    if (++count % LINES_A_CHUNK > 0) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
