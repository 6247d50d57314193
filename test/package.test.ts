// Slow, and needs the npm registry: `npm run test:package` runs it, and `npm test` does not.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { cipherPairs } from './align/cipher.ts';
import { ROOT } from './support/environment.ts';
import { scratch } from './support/run.ts';

/** Enough words for the aligner, and for the decoder, to start threads. */
const BITEXT = cipherPairs(8000, 1);
const STORY_COPIES = 40;

const ANNOUNCE_THREADS = "process.on('worker', () => console.error('a thread started'));";

const PROGRAM = `
import { AntecedeError, type ErrorCode, type Feature, loadTranslator, project, type ProjectResult, score } from 'antecede';

const result: ProjectResult = await project('story.en.conllu', 'story.de.txt', { output: 'library.conllu' });
const { conll } = await score('story.en.conllu', 'story.en.conllu');

let code: ErrorCode | undefined;
// @ts-expect-error: the declarations know the methods
const wrong: Parameters<typeof project>[2] = { method: 'guess' };
try {
  await project('absent.conllu', 'story.de.txt');
} catch (error) {
  if (error instanceof AntecedeError) code = error.code;
}

const length: Feature = { name: 'Length', weight: 0.1, scorePhrase: ({ words }) => words.length };
const translator = await loadTranslator('model');
const [{ features }] = await translator.translate(['The bread is dark.'], { features: [length] });
await translator.close();

console.log(JSON.stringify({ projected: result.projected, conll, code, features: Object.keys(features) }));
`;

function run(cwd: string, program: string, args: string[], env = {}) {
  const result = spawnSync(program, args, { cwd, encoding: 'utf8', env: { ...process.env, ...env } });
  expect(result.status, `${program} ${args.join(' ')}\n${result.stdout}${result.stderr}`).toBe(0);
  return result;
}

/** A repository with the checkout's files as they stand. Packing builds, and must not touch the checkout's dist/. */
function copyOfCheckout() {
  const copy = scratch('antecede');
  const files = run(ROOT, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).stdout.split('\0');
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
  run(copy, 'git', ['init']);
  run(copy, 'git', ['add', '.']);
  run(copy, 'git', [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  ]);
  return copy;
}

function tarball() {
  const copy = copyOfCheckout();
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  run(copy, 'npm', ['pack']);
  rmSync(join(copy, 'node_modules'));
  return join(copy, readdirSync(copy).find((name) => name.endsWith('.tgz')) ?? 'no tarball');
}

it('names no registry in the lock file', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

describe.each([
  ['a tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(copyOfCheckout())}`],
])('installed from %s', (_, origin) => {
  const home = scratch('user');
  const read = (name: string) => readFileSync(join(home, name), 'utf8');
  const write = (name: string, text: string) => writeFileSync(join(home, name), text);
  const antecede = (line: string) =>
    run(home, join(home, 'node_modules/.bin/antecede'), line.split(' '), { NODE_OPTIONS: '--require ./threads.cjs' });

  beforeAll(() => {
    cpSync(join(ROOT, 'examples'), home, { recursive: true });
    write('package.json', '{ "private": true, "type": "module" }');
    write('threads.cjs', ANNOUNCE_THREADS);
    run(home, 'npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', origin()]);
    antecede('mt train story.en.conllu story.de.txt -o model');
  }, 900_000);

  it('holds code, declarations and resources, and no test data or models', () => {
    const shipped = readdirSync(join(home, 'node_modules/antecede'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name).split('node_modules/antecede/')[1]);
    const expected =
      /^(dist\/.*\.(js|css|d\.ts)|resources\/czech-endings\/.*|cluster\/.*|LICENSE|README\.md|package\.json)$/;
    expect(shipped).toContain('resources/czech-endings/README.md');
    expect(shipped.filter((path) => !expected.test(path))).toEqual([]);
    expect(existsSync(join(home, 'node_modules/onnxruntime-node'))).toBe(false);
  });

  it('projects on worker threads, with a report', () => {
    for (const side of ['source', 'target'] as const) {
      write(`bitext.${side}`, BITEXT.map((pair) => `${pair[side].join(' ')}\n`).join(''));
    }
    const { stderr } = antecede(
      'project story.en.conllu story.de.txt -o out.conllu --report out.html --threads 2 ' +
        '--bitext-source bitext.source --bitext-target bitext.target',
    );
    expect(stderr).toContain('a thread started');
    expect(read('out.conllu')).toMatch(/\tMarta\t.*Entity=/);
    expect(read('out.html')).toContain('Includes Preact');
  });

  it('translates on worker threads', () => {
    write('long.txt', antecede('convert story.en.conllu --to text').stdout.repeat(STORY_COPIES));
    const { stdout, stderr } = antecede('mt translate model long.txt --threads 2 --stack-size 5');
    expect(stderr).toContain('a thread started');
    expect(stdout).toContain('Bäckerei');
  });

  it.each([
    ['de', 'Die Lampe ist alt. Es ist kaputt.'],
    ['fr', 'La lampe est vieille. Il est cassé.'],
    ['cs', 'Lampa je stará. On je rozbitý.'],
  ])('finds the resolver and the nouns of %s', (language, translation) => {
    write('lamp.en', 'The lamp is old. It is broken.\n');
    write('lamp.txt', `${translation}\n`);
    write('lamp.align', '1-1 5-5\n');
    const flags = `--source-lang en --target-lang ${language} --alignment lamp.align`;
    expect(antecede(`pronouns annotate lamp.en lamp.txt ${flags}`).stdout).toMatch(/it\.fem\.sg/i);
  });

  it('serves a strict TypeScript program', () => {
    write('program.ts', PROGRAM);
    const strict = '--strict --skipLibCheck false --module nodenext --target es2022'.split(' ');
    run(home, join(ROOT, 'node_modules/.bin/tsc'), [...strict, 'program.ts']);
    const printed = JSON.parse(run(home, process.execPath, ['program.js']).stdout);
    expect(printed).toMatchObject({ conll: 100, code: 'FILE_ACCESS', features: expect.arrayContaining(['Length']) });
    expect(printed.projected).toBeGreaterThan(0);
  });
});
