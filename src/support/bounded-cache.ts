import { LRUCache } from 'lru-cache';

/** Remembers a function's latest results. */
export class BoundedCache<K extends string | object, V extends NonNullable<unknown> | null> {
  private readonly values: LRUCache<K, NonNullable<V>>;

  constructor(capacity: number, compute: (key: K) => V) {
    // With `max`, the library would allocate its whole capacity at once.
    const memoMethod = (key: K): NonNullable<V> => compute(key) as NonNullable<V>;
    this.values = new LRUCache({ maxSize: capacity, sizeCalculation: () => 1, memoMethod });
  }

  get(key: K): V {
    // `memo` alone takes several times as long to find a value.
    return this.values.get(key) ?? this.values.memo(key);
  }
}
