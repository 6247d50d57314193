import type { Cluster } from './cluster.ts';
import type { Name } from './names.ts';
import { humanity } from './traits.ts';

const keyOf = ({ title = '', words }: Name): string => [title, ...words].join(' ');

/** Who last bore each name. The network sees only so far back, but a book's people return after chapters. */
export class NameIndex {
  private readonly bearers = new Map<string, Cluster>();

  add(names: readonly Name[], cluster: Cluster): void {
    for (const name of names) this.bearers.set(keyOf(name), cluster);
  }

  bearersOf(names: readonly Name[]): Cluster[] {
    const bearers = names.flatMap((name) => this.bearers.get(keyOf(name))?.whole ?? []);
    return bearers.filter(({ traits }) => humanity(traits) > 0);
  }
}
