/** Changes away from a word's end. A table names one by its place in this list, so add only at the end. */
const INNER_EDITS: readonly [languages: string, pattern: RegExp, replacement: string][] = [
  ['cs', /^nej(?=....)/, ''],
  ['cs', /^ne(?=..)/, ''],
  ['de nl', /^(.{0,8}?)ge(?=.{2,}(?:t|d|en)$)/, '$1'],
  ['de', /^(.{2,8}?)zu(?=.{2,}n$)/, '$1'],
  ['de', /ä(?=u?[^aeiouäöü]+(?:e[rnl]?n?)?$)/, 'a'],
  ['de', /ö(?=[^aeiouäöü]+(?:e[rnl]?n?)?$)/, 'o'],
  ['de', /ü(?=[^aeiouäöü]+(?:e[rnl]?n?)?$)/, 'u'],
  ['ru', /ё/, 'е'],
];

/** The inner edits that a form allows. */
export function innerEditsOf(form: string, language: string): number[] {
  const allowed: number[] = [];
  for (const [at, [languages, pattern]] of INNER_EDITS.entries()) {
    if (languages.includes(language) && pattern.test(form)) allowed.push(at);
  }
  return allowed;
}

/** The shortest way from a form to its lemma, as `ending>replacement`, and `>` and the inner edit if there is one. */
export function editBetween(form: string, lemma: string, language: string): string {
  const edits = [undefined, ...innerEditsOf(form, language)].map((inner) => {
    const start = inner === undefined ? form : form.replace(INNER_EDITS[inner][1], INNER_EDITS[inner][2]);
    let shared = 0;
    while (shared < start.length && start[shared] === lemma[shared]) shared++;
    return `${start.slice(shared)}>${lemma.slice(shared)}${inner === undefined ? '' : `>${inner}`}`;
  });
  const changed = (edit: string): number => endingChange(edit).length;
  return edits.reduce((best, edit) => (changed(edit) < changed(best) ? edit : best));
}

/** An edit without its inner one. */
export function endingChange(edit: string): string {
  return edit.split('>', 2).join('>');
}

/** Undefined where the edit does not fit the form. */
export function applyEdit(form: string, edit: string): string | undefined {
  const [ending, replacement, inner] = edit.split('>');
  const [, pattern, by] = INNER_EDITS[Number(inner)] ?? [];
  if (pattern && !pattern.test(form)) return undefined;
  const start = pattern ? form.replace(pattern, by) : form;
  return start.endsWith(ending) ? start.slice(0, start.length - ending.length) + replacement : undefined;
}
