import type { Mention } from './model.ts';

/** A mention's `fields` with this confidence. */
export function confidenceField(confidence: number): Record<string, string> {
  return { other: `confidence:${confidence.toFixed(2)}` };
}

/** What a projection or a resolver stated, from 0 to 1. */
export function confidenceOf({ fields }: Mention): number | undefined {
  const stated = fields?.other?.match(/(?:^|,)confidence:(\d+(?:\.\d+)?)/);
  return stated ? Math.min(1, Number(stated[1])) : undefined;
}
