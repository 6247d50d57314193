import type { ProjectedPair } from '../projecting.ts';
import type { TextResult } from './text-result.ts';

/** Gathers both sides of a projection as plain data. */
export class ProjectedTexts {
  constructor(
    private readonly source: TextResult,
    private readonly target: TextResult,
  ) {}

  add({ source, projection, speech }: ProjectedPair): void {
    this.source.add(source);
    this.target.add(projection.target, speech);
  }

  result(): Record<'source' | 'target', ReturnType<TextResult['result']>> {
    return { source: this.source.result(), target: this.target.result() };
  }
}
