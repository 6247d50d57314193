/** The values in order, in as few parts of like length as keeps each within `most`. */
export function slices<V>(values: readonly V[], most: number): V[][] {
  const length = Math.ceil(values.length / most);
  const bound = (part: number): number => Math.round((part * values.length) / length);
  return Array.from({ length }, (_, part) => values.slice(bound(part), bound(part + 1)));
}
