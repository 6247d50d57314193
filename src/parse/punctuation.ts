export interface TreeNode {
  /** The `ord` of the governing word, 0 for the root. */
  parent: number;
  deprel: string;
}

const ROUNDS = 3;

/** Moves the punctuation marks whose arcs cross others, in place. */
export function attachPunctuation(words: readonly TreeNode[]): void {
  const marks = words.flatMap(({ deprel }, at) => (deprel === 'punct' ? at + 1 : []));
  const crossing = (): number[] => marks.filter((ord) => crosses(words, ord));
  for (let [round, faulty] = [0, crossing()]; faulty.length > 0; round++, faulty = crossing()) {
    if (round === ROUNDS) {
      attachToNeighbours(words, marks);
      return;
    }
    for (const ord of faulty) {
      const mark = words[ord - 1];
      const { parent } = mark;
      // As high as it can, beside the word before it or else the one after.
      const candidates = [ord - 1, ord + 1].flatMap((neighbour) => {
        const path = neighbour <= words.length ? ancestry(words, neighbour) : [];
        return path.includes(ord) ? [] : path.reverse();
      });
      const fits = candidates.some((candidate) => {
        mark.parent = candidate;
        return !crosses(words, ord);
      });
      if (!fits) mark.parent = parent;
    }
  }
}

/** An arc between neighbours crosses nothing. */
function attachToNeighbours(words: readonly TreeNode[], marks: readonly number[]): void {
  const firstWord = words.findIndex(({ deprel }) => deprel !== 'punct') + 1;
  for (const ord of marks) words[ord - 1].parent = ord < firstWord ? ord + 1 : ord - 1;
}

/** A word and those above it. */
function ancestry(words: readonly TreeNode[], ord: number): number[] {
  const path: number[] = [];
  for (let above = ord; above > 0; above = words[above - 1].parent) path.push(above);
  return path;
}

/** Whether a mark's arc spans a stranger to its governor, or an arc that passes the mark ends under it. */
function crosses(words: readonly TreeNode[], ord: number): boolean {
  const { parent } = words[ord - 1];
  const above = ancestry(words, parent);
  const isBetween = (place: number): boolean => (place - ord) * (place - parent) < 0;
  const isBeyond = (place: number): boolean => (place - ord) * (ord - parent) > 0;
  return words.some((word, at) => {
    if (isBetween(at + 1) && !ancestry(words, at + 1).includes(parent)) return true;
    const passes = (isBetween(at + 1) && isBeyond(word.parent)) || (isBeyond(at + 1) && isBetween(word.parent));
    return passes && !above.includes(word.parent);
  });
}
