const POOLED_STRINGS = 200_000;

/** A copy to keep, since a slice holds its whole chunk of a file in memory. */
export function detached(text: string): string {
  return Buffer.from(text, 'utf16le').toString('utf16le');
}

/** Gives one detached copy for equal strings. A `BoundedCache` would keep the slice itself as its key. */
export class StringPool {
  private readonly copies = new Map<string, string>();

  share(text: string): string {
    let copy = this.copies.get(text);
    if (copy === undefined) {
      if (this.copies.size === POOLED_STRINGS) this.copies.clear();
      copy = detached(text);
      this.copies.set(copy, copy);
    }
    return copy;
  }
}
