/** A binary heap that gives its least value first. */
export class Heap<V> {
  private readonly values: V[] = [];

  constructor(private readonly compare: (a: V, b: V) => number) {}

  push(value: V): void {
    const { values } = this;
    let hole = values.length;
    for (let parent = (hole - 1) >> 1; hole > 0 && this.compare(value, values[parent]) < 0; parent = (hole - 1) >> 1) {
      values[hole] = values[parent];
      hole = parent;
    }
    values[hole] = value;
  }

  /** The heap must not be empty. */
  pop(): V {
    const { values } = this;
    const least = values[0];
    const last = values[values.length - 1];
    let hole = 0;
    for (let child = 1; child < values.length; child = 2 * hole + 1) {
      if (child + 1 < values.length && this.compare(values[child + 1], values[child]) < 0) child++;
      if (this.compare(values[child], last) >= 0) break;
      values[hole] = values[child];
      hole = child;
    }
    values[hole] = last;
    values.pop();
    return least;
  }
}
