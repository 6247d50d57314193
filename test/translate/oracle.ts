import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { data } from '../support/environment.ts';

export const oracle = (name: string) => data(`moses/${name}`);

export function linesOf(file: string) {
  const bytes = readFileSync(file);
  return (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n').slice(0, -1);
}

export const numbersOf = (field: string) => field.trim().split(' ').map(Number);

export function largestGap(ours: readonly number[], theirs: readonly number[]) {
  if (ours.length !== theirs.length) return Infinity;
  return Math.max(...ours.map((value, at) => Math.abs(value - theirs[at])));
}

/** A Moses n-best file, as a list for each sentence. */
export function readNbest(file: string) {
  const lists = [];
  for (const line of linesOf(file)) {
    const [id, text, features, score, segments, links] = line.split(' ||| ');
    lists[Number(id)] ??= [];
    lists[Number(id)].push({
      text,
      names: features.match(/\S+=/g),
      values: numbersOf(features.replace(/\S+= /g, '')),
      score: Number(score),
      segments,
      links: links.trim().split(' ').sort().join(' '),
    });
  }
  return lists;
}
