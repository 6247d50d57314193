import type { Faults } from '../../syntax/faults.ts';

/** What the keys, attributes and layers that hold coreference tend to be called. */
const SUGGESTS_COREFERENCE =
  /coref|cluster|chain|mention|markable|antecedent|anaph|referent|\b(identity|entity)(_?ids?)?\b/i;

export function suggestsCoreference(name: string): boolean {
  return SUGGESTS_COREFERENCE.test(name);
}

/** Names, once for a file, what looks like coreference in a document where none was found. */
export class UnreadCoreference {
  private readonly named = new Set<string>();

  /** `kind` is the format's word for these names, and `read` says where it does look. */
  constructor(
    private readonly kind: string,
    private readonly read: string,
    private readonly faults: Faults,
  ) {}

  check(names: Iterable<string>, line: number): void {
    for (const name of names) {
      if (!suggestsCoreference(name) || this.named.has(name)) continue;
      this.named.add(name);
      this.faults.warn(line, `the ${this.kind} "${name}" looks like coreference, but only ${this.read} is read`);
    }
  }
}
