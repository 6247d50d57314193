/** A slot holds the first number, the second, and their id. */
const SLOT = 3;
const FIRST_SLOTS = 64;
const MOST_LOAD = 0.7;

/** The id of no pair. In a trie, where a pair is a parent and a word, it is also the root. */
export const NONE = 0;

/** Numbers pairs of integers from 1, in order of arrival: a hash table with linear probing in one array. */
export class PairIndex {
  /** One more than the highest id given by `add`. */
  idCount = 1;
  private mask: number;

  constructor(public slots: Int32Array = new Int32Array(SLOT * FIRST_SLOTS)) {
    this.mask = slots.length / SLOT - 1;
  }

  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second) + 2];
  }

  add(first: number, second: number): number {
    const at = this.slotOf(first, second);
    if (this.slots[at + 2] !== NONE) return this.slots[at + 2];
    const id = this.idCount++;
    this.fill(at, first, second, id);
    if (id > this.mask * MOST_LOAD) this.grow();
    return id;
  }

  clear(): void {
    this.slots.fill(0);
    this.idCount = 1;
  }

  /** The two numbers of each id. */
  pairs(idCount: number = this.idCount): { firsts: Int32Array; seconds: Int32Array } {
    const { slots } = this;
    const firsts = new Int32Array(idCount);
    const seconds = new Int32Array(idCount);
    for (let at = 0; at < slots.length; at += SLOT) {
      firsts[slots[at + 2]] = slots[at];
      seconds[slots[at + 2]] = slots[at + 1];
    }
    return { firsts, seconds };
  }

  /** Where the pair is, or else the free slot where it belongs. */
  private slotOf(first: number, second: number): number {
    const { slots, mask } = this;
    const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let slot = (mixed ^ (mixed >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT;
      if (slots[at + 2] === NONE || (slots[at] === first && slots[at + 1] === second)) return at;
    }
  }

  private fill(at: number, first: number, second: number, id: number): void {
    this.slots[at] = first;
    this.slots[at + 1] = second;
    this.slots[at + 2] = id;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] !== NONE) this.fill(this.slotOf(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
    }
  }
}

/** The words on the way from a trie's root to `node`, given the trie's `pairs()`. */
export function pathTo(node: number, { firsts, seconds }: { firsts: Int32Array; seconds: Int32Array }): number[] {
  const words: number[] = [];
  for (let at = node; at !== NONE; at = firsts[at]) words.push(seconds[at]);
  return words.reverse();
}
