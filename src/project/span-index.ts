import type { Node } from '../document/model.ts';
import { LIMITS } from '../support/limits.ts';

const BLOCK_WORDS = 32;
const BLOCKS_IN_SENTENCE = Math.ceil((LIMITS.sentenceWords + 1) / BLOCK_WORDS);

function blockOf({ sentence, ord }: Node): number {
  return sentence * BLOCKS_IN_SENTENCE + Math.min(Math.floor(ord / BLOCK_WORDS), BLOCKS_IN_SENTENCE - 1);
}

/** Items with spans, found without going through all of a long sentence's. */
export class SpanIndex<Item> {
  private readonly blocks = new Map<number, { touching: Item[]; starting: Item[] }>();

  add(nodes: readonly Node[], item: Item): void {
    const [first, last] = [blockOf(nodes[0]), blockOf(nodes[nodes.length - 1])];
    for (let number = first; number <= last; number++) {
      const block = this.blocks.get(number) ?? { touching: [], starting: [] };
      this.blocks.set(number, block);
      block.touching.push(item);
      if (number === first) block.starting.push(item);
    }
  }

  /** Every item that overlaps the span, once, and some that lie beside it. */
  near(nodes: readonly Node[]): readonly Item[] {
    const [first, last] = [blockOf(nodes[0]), blockOf(nodes[nodes.length - 1])];
    const touching = this.blocks.get(first)?.touching ?? [];
    if (first === last) return touching;
    const items = [...touching];
    for (let number = first + 1; number <= last; number++) items.push(...(this.blocks.get(number)?.starting ?? []));
    return items;
  }
}
