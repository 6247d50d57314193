/** A binary heap of whole numbers that gives the one with the least priority first. */
export class Heap {
  private readonly priorities: number[] = [];
  private readonly values: number[] = [];

  /** Infinity when the heap is empty. */
  get leastPriority(): number {
    return this.values.length > 0 ? this.priorities[0] : Infinity;
  }

  push(priority: number, value: number): void {
    const { priorities, values } = this;
    let hole = values.length;
    for (let parent = (hole - 1) >> 1; hole > 0 && priority < priorities[parent]; parent = (hole - 1) >> 1) {
      this.place(hole, priorities[parent], values[parent]);
      hole = parent;
    }
    this.place(hole, priority, value);
  }

  /** The heap must not be empty. */
  pop(): number {
    const { priorities, values } = this;
    const least = values[0];
    const last = values.length - 1;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      this.place(hole, priorities[child], values[child]);
      hole = child;
    }
    this.place(hole, priorities[last], values[last]);
    priorities.pop();
    values.pop();
    return least;
  }

  private place(position: number, priority: number, value: number): void {
    this.priorities[position] = priority;
    this.values[position] = value;
  }
}
