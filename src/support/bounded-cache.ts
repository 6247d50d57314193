/** Remembers a function's results, and forgets them all when it has too many. */
export class BoundedCache<K, V> {
  private values = new Map<K, V>();

  constructor(
    private readonly capacity: number,
    private readonly compute: (key: K) => V,
  ) {}

  get(key: K): V {
    let value = this.values.get(key);
    if (value === undefined) {
      value = this.compute(key);
      if (this.values.size >= this.capacity) this.values = new Map();
      this.values.set(key, value);
    }
    return value;
  }
}
