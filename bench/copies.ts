/** A CoNLL-U text several times over, each copy with ids of its own. */
export function copiesOf(text: string, copies: number): string {
  const copy = (number: number): string =>
    text
      .replace(/^# (newdoc id|sent_id) = /gm, `$&c${number}-`)
      .replace(/(?:Entity|Bridge|SplitAnte)=[^|\n]+/g, (value) => value.replace(/\be(?=\d)/g, `c${number}e`));
  return Array.from({ length: copies }, (_, number) => copy(number)).join('');
}
