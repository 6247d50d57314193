import type { Cluster } from './cluster.ts';
import { type Name, nameKey } from './names.ts';
import { humanity } from './traits.ts';

/** Who last bore each name. The network sees only so far back, but a book's people return after chapters. */
export class NameIndex {
  private readonly bearers = new Map<string, Cluster>();

  add(names: readonly Name[], cluster: Cluster): void {
    for (const name of names) this.bearers.set(nameKey(name), cluster);
  }

  bearersOf(names: readonly Name[]): Cluster[] {
    const bearers = names.flatMap((name) => this.bearers.get(nameKey(name))?.whole ?? []);
    return bearers.filter(({ traits }) => humanity(traits) > 0);
  }
}
