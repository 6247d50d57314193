import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatPharaohLine, PharaohReader } from '../../src/formats/links/pharaoh.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { scratch } from '../support/run.ts';

async function read(text: string, sizes: number[][], options = {}) {
  const reader = new PharaohReader(scratch('corpus.align', text), options);
  try {
    const lines = [];
    for (const [source, target] of sizes) lines.push(await reader.next({ source, target, label: 'sent_id s1' }));
    await reader.finish();
    return lines;
  } finally {
    await reader.close();
  }
}

const link = (source: number, target: number, sure = true) => ({ source, target, sure });

describe('Pharaoh files', () => {
  it('reads sure and possible links, sorted and without repeats', async () => {
    expect(await read('2-0 0p1 1?1 2-0 0-1 2-2-P 1-2-S\n', [[3, 3]])).toEqual([
      [link(0, 1), link(1, 1, false), link(1, 2), link(2, 0), link(2, 2, false)],
    ]);
  });

  it('takes a BOM, CRLF, tabs, empty lines and blank lines at the end', async () => {
    const sizes = [1, 0, 2].map((words) => [words, words]);
    expect(await read('\uFEFF0-0 \r\n\r\n0-1\t1-0\r\n\r\n', sizes)).toEqual([
      [link(0, 0)],
      [],
      [link(0, 1), link(1, 0)],
    ]);
  });

  it('reads back what it writes, in either base', async () => {
    const links = [link(0, 3), link(2, 0)];
    expect(formatPharaohLine(links, 1)).toBe('1-4 3-1\n');
    for (const base of [0, 1] as const) {
      expect(await read(formatPharaohLine(links, base), [[3, 4]], { base })).toEqual([links]);
    }
  });

  it.each([
    ['0-0\n', {}, 2, /too few lines: it ends after 1 line/],
    ['0-0\n0-0\n\n0-0\n', {}, 4, /too many lines: the text has only 2 sentence pairs/],
    ['0-0\n31-4\n', {}, 2, /link 31-4 points past the source sentence, which has 3 words \(sent_id s1\)$/],
    ['1-1 2-2\n1-1 3-5\n', {}, 2, /looks 1-based/],
    ['0-0\n0-0 4-2\n', {}, 2, /looks reversed/],
    ['1-1\n0-1\n', { base: 1 }, 2, /looks 0-based/],
    ['source target\n0-0\n', {}, 1, /"source" is not a link/],
    ['0-0\n0-0 1-', {}, 2, /"1-" is not a link/],
  ])('locates the fault in %j', async (text, options, line, cause) => {
    const size = [3, 5];
    await expect(read(text, [size, size], options)).rejects.toMatchObject({
      line,
      message: expect.stringMatching(cause),
    });
  });

  it('gives links in range or a located error, whatever the file holds', async () => {
    const pieces = fc.constantFrom('0', '1', '7', '9'.repeat(400), '-', 'p', '?', ' ', '\n', '0-1 ', '\u00A0', 'é');
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: pieces }), async (text) => {
        const result = await read(text, [[2, 2]]).catch((error) => error);
        if (result instanceof AntecedeError) expect(result.line).toBeGreaterThan(0);
        else for (const { source, target } of result[0]) expect(Math.max(source, target)).toBeLessThan(2);
      }),
    );
  });
});
