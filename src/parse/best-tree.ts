import { argmax } from '../learn/neural/scores.ts';

/**
 * The governor of each word in a tree with one root, which governs itself. `scores` has a row for each dependent.
 * Each word takes its favourite where that makes a tree, and else the best tree without crossing arcs is taken.
 */
export function bestTree(scores: Float32Array, length: number): number[] {
  const favourites = Array.from({ length }, (_, word) => argmax(scores.subarray(word * length, (word + 1) * length)));
  return isTree(favourites) ? favourites : bestProjectiveTree(scores, length);
}

export function isTree(governors: readonly number[]): boolean {
  const root = governors.findIndex((governor, word) => governor === word);
  return governors.every((_, word) => {
    let above = word;
    for (let steps = governors.length; steps > 0 && above !== root; steps--) above = governors[above];
    return above === root;
  });
}

/** Eisner (1996). The cell `head × length + end` is a stretch with its head at one end. */
function bestProjectiveTree(scores: Float32Array, length: number): number[] {
  // In a complete stretch the far end takes no more dependents; in an open one it hangs on the head, and may.
  const [complete, open] = [new Float64Array(length * length), new Float64Array(length * length)];
  const [completeSplit, openSplit] = [new Int32Array(length * length), new Int32Array(length * length)];
  const cell = (head: number, end: number): number => head * length + end;

  function fill(head: number, end: number): void {
    const step = Math.sign(end - head);
    const own = cell(head, end);
    open[own] = -Infinity;
    complete[own] = -Infinity;
    for (let split = head; split !== end; split += step) {
      const score = complete[cell(head, split)] + complete[cell(end, split + step)] + scores[cell(end, head)];
      if (!(score > open[own])) continue;
      open[own] = score;
      openSplit[own] = split;
    }
    for (let split = head + step; split !== end + step; split += step) {
      const score = open[cell(head, split)] + complete[cell(split, end)];
      if (!(score > complete[own])) continue;
      complete[own] = score;
      completeSplit[own] = split;
    }
  }

  for (let span = 1; span < length; span++) {
    for (let first = 0; first + span < length; first++) {
      fill(first, first + span);
      fill(first + span, first);
    }
  }
  const root = argmax(
    Array.from(
      { length },
      (_, word) => scores[cell(word, word)] + complete[cell(word, 0)] + complete[cell(word, length - 1)],
    ),
  );
  const governors = new Array<number>(length).fill(root);
  function trace(head: number, end: number): void {
    if (head === end) return;
    const dependent = completeSplit[cell(head, end)];
    const split = openSplit[cell(head, dependent)];
    governors[dependent] = head;
    trace(head, split);
    trace(dependent, split + Math.sign(end - head));
    trace(dependent, end);
  }
  trace(root, 0);
  trace(root, length - 1);
  return governors;
}
