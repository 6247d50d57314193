import type { Derivation } from './decoder.ts';
import { Decoders, type Task } from './task.ts';

const decoders = new Decoders();

export default function decode(task: Task): Derivation[][] {
  return decoders.run(task);
}
