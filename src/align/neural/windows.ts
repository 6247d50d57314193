/** A stretch from `start` up to `end` that is worked on, of which only the part from `keepStart` to `keepEnd` counts. */
export interface Window {
  start: number;
  end: number;
  keepStart: number;
  keepEnd: number;
}

/** Windows of at most `size` whose kept parts cover `length` once, each with a quarter of `size` as context. */
export function windowsOver(length: number, size: number): Window[] {
  const margin = Math.floor(size / 4);
  const windows: Window[] = [];
  for (let keepStart = 0; keepStart < length; ) {
    const start = Math.max(0, Math.min(keepStart - margin, length - size));
    const end = Math.min(length, start + size);
    const keepEnd = end === length ? end : end - margin;
    windows.push({ start, end, keepStart, keepEnd });
    keepStart = keepEnd;
  }
  return windows;
}
