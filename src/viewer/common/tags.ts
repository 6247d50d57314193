const MEANINGS: Readonly<Record<string, string>> = {
  masc: 'masculine',
  mascan: 'masculine animate',
  mascin: 'masculine inanimate',
  fem: 'feminine',
  neut: 'neuter',
  com: 'common gender',
  sg: 'singular',
  du: 'dual',
  pl: 'plural',
};

/** `mascin.pl (masculine inanimate, plural)` */
export function explainedTag(tag: string): string {
  const meanings = tag.split('.').map((part) => MEANINGS[part] ?? part);
  return tag && `${tag} (${meanings.join(', ')})`;
}
