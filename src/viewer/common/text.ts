/** Text for searching: in lower case, and without accents. */
export function folded(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/gu;

/** By most of its letters, since a sentence may well start with a foreign name. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  const [backward, all] = [text.match(RIGHT_TO_LEFT) ?? [], text.match(/\p{L}/gu) ?? []];
  return 2 * backward.length > all.length ? 'rtl' : 'ltr';
}

export function classes(flags: Readonly<Record<string, unknown>>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
}
