import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { collect } from '../src/support/collections.ts';
import { readLines } from '../src/support/input.ts';
import { LIMITS } from '../src/support/limits.ts';
import { BIN, ROOT } from './support/environment.ts';
import { antecede, scratch } from './support/run.ts';

const LINES = 'A line of plain text .\n';
/** Ends a worker thread in the middle of a task. */
const DYING_THREAD = "if (!require('node:worker_threads').isMainThread) Math.round = () => process.exit(1);";
const BUSY_ONCE_WRITING = `const fs = require('node:fs');
  if (require('node:worker_threads').isMainThread) setInterval(() => {
    if (fs.readdirSync('.').length > 1) for (fs.writeSync(2, 'busy'); ; );
  }, 1).unref();`;
const filesBeside = (file: string) => readdirSync(dirname(file));
const toItself = (file: string) => ['convert', file, '-o', file];
/** A document of CoNLL-U, which `convert` gives back with LF. */
const DOCUMENT = '# newdoc\r\n1\tWord\t_\t_\t_\t_\t0\troot\t_\t_\r\n\r\n';

describe('output', () => {
  it('may replace its input, also through a link', () => {
    const file = scratch('text', DOCUMENT);
    const link = join(dirname(file), 'link');
    symlinkSync(file, link);
    expect(antecede(toItself(link)).status).toBe(0);
    expect(readFileSync(file, 'utf8')).toContain('root\t_\t_\n');
  });

  it('leaves the input whole when it cannot be written in full', () => {
    const text = DOCUMENT.repeat(5000);
    const file = scratch('text', text);
    const limited = ['-c', 'ulimit -f 64; exec "$@"', 'sh', process.execPath, BIN, ...toItself(file)];
    const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*text: the file is larger/)]);
    expect(readFileSync(file, 'utf8')).toBe(text);
    expect(filesBeside(file)).toEqual(['text']);
  });

  it.skipIf(!existsSync('/dev/full'))('names a full disk', () => {
    const { status, stderr } = antecede(['convert', scratch('a.txt', LINES), '-o', '/dev/full']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('the disk is full')]);
  });

  it.each(['SIGINT', 'SIGTERM'])('leaves nothing half written on %s', async (signal) => {
    const text = DOCUMENT.repeat(200_000);
    const file = scratch('text', text);
    const child = spawn(process.execPath, [BIN, ...toItself(file)]);
    while (filesBeside(file).length === 1 && child.exitCode === null) await setImmediate();
    child.kill(signal);
    expect((await once(child, 'exit'))[1]).toBe(signal);
    expect(filesBeside(file)).toEqual(['text']);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  it('leaves nothing behind on Ctrl-C while the main thread is busy for good', async () => {
    const file = scratch('text', DOCUMENT.repeat(20_000));
    const busy = scratch('busy.cjs', BUSY_ONCE_WRITING);
    const child = spawn(process.execPath, ['--require', busy, BIN, ...toItself(file), '--quiet'], {
      cwd: dirname(file),
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    expect(`${await once(child.stderr, 'data')}`).toBe('busy');
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[1]).toBe('SIGINT');
    expect(filesBeside(file)).toEqual(['text']);
  });

  it('leaves nothing half written when a thread dies', () => {
    const [source, target] = ['a', 'b'].map((side) =>
      scratch(`${side}.tok`, Array.from({ length: 20_000 }, (_, line) => `${side}${line} one two three\n`).join('')),
    );
    const output = scratch('links', 'the old links');
    const dying = scratch('dying.cjs', DYING_THREAD);
    const call = ['--require', dying, BIN, 'align', source, target, '--threads', '2', '-o', output];
    const { status, stderr } = spawnSync(process.execPath, call, { encoding: 'utf8' });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: a thread of the aligner died.*\nhint: .*\n$/m),
    ]);
    expect(readFileSync(output, 'utf8')).toBe('the old links');
    expect(filesBeside(output)).toEqual(['links']);
  });

  it('ends quietly when the reader of a pipe has had enough', async () => {
    const child = spawn(process.execPath, [BIN, 'convert', scratch('a.txt', LINES.repeat(20_000)), '--quiet']);
    child.stdout.once('data', () => child.stdout.destroy());
    const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect([status, errors.join('')]).toEqual([0, '']);
  });

  it('finishes the files of a run whose pipe is closed', async () => {
    const page = scratch('page.html');
    const texts = ['story.en.conllu', 'story.de.txt'].map((name) => join(ROOT, 'examples', name));
    const child = spawn(process.execPath, [BIN, 'project', ...texts, '--resolver', 'rules', '--report', page]);
    child.stdout.destroy();
    child.stderr.destroy();
    expect((await once(child, 'exit'))[0]).toBe(0);
    expect(readFileSync(page, 'utf8')).toContain('</html>');
  });

  it('is gzipped by its name, from standard input too', () => {
    const output = scratch('out.txt.gz');
    expect(antecede(['convert', '-', '-o', output], LINES).status).toBe(0);
    expect(gunzipSync(readFileSync(output)).toString()).toBe(LINES);
  });
});

describe('input', () => {
  const linesOf = (name: string, content: string | Uint8Array) => collect(readLines(scratch(name, content)));

  it('is the same with a BOM, CRLF and decomposed accents', async () => {
    expect(await linesOf('a', '\uFEFFcafe\u0301\r\n\r\nend')).toEqual(['café', '', 'end']);
  });

  it('keeps U+2028 and a lone CR within their line', async () => {
    expect(await linesOf('a', 'a\u2028b\nc\rd\n')).toEqual(['a\u2028b', 'c\rd']);
  });

  it.each([
    ['a', Buffer.from('fine\ncaf\xe9\n', 'latin1'), { code: 'BAD_ENCODING', line: 2 }],
    ['a', Buffer.from('text\n', 'utf16le'), { code: 'BAD_ENCODING', line: 1 }],
    [
      'a',
      gzipSync(LINES),
      { code: 'BAD_ENCODING', hint: expect.stringMatching(/UTF-16.*Windows code page.*gzip without/s) },
    ],
    ['a', 'one\rtwo\r', { code: 'BAD_ENCODING', message: expect.stringContaining('carriage return') }],
    ['a.gz', gzipSync(LINES).subarray(0, 20), { code: 'BAD_FORMAT', message: expect.stringContaining('cut short') }],
    ['a', `fine\n${'x'.repeat(LIMITS.lineBytes + 70_000)}`, { code: 'LIMIT', line: 2 }],
    [
      'a.gz',
      Buffer.concat(Array(260).fill(gzipSync(`${'x'.repeat(2 ** 20)}\n`))),
      { code: 'LIMIT', message: expect.stringContaining('unpacks') },
    ],
  ])('is refused with its cause (%#)', async (name, content, error) => {
    const reading = async () => {
      for await (const _ of readLines(scratch(name, content)));
    };
    await expect(reading()).rejects.toMatchObject(error);
  });
});
