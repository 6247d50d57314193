/** A CoNLL-U text with the ids of its copy of this number. */
export function copyOf(text: string, number: number): string {
  return text
    .replace(/^# (newdoc id|sent_id) = /gm, `$&c${number}-`)
    .replace(/(?:Entity|Bridge|SplitAnte)=[^|\n]+/g, (value) => value.replace(/\be(?=\d)/g, `c${number}e`));
}

export function copiesOf(text: string, copies: number): string {
  return Array.from({ length: copies }, (_, number) => copyOf(text, number)).join('');
}
