// Slow, and needs the npm registry: `npm run test:package` runs it, and `npm test` does not.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { cipherPairs } from './align/cipher.ts';
import { data, noData, ROOT } from './support/environment.ts';
import { noEncoder } from './support/models.ts';
import { scratch } from './support/run.ts';

/** Enough words for the aligner, and for the decoder, to start threads. */
const BITEXT = cipherPairs(8000, 1);
const STORY_COPIES = 40;

const ANNOUNCE_THREADS = "process.on('worker', () => console.error('a thread started'));";

const PROGRAM = `
import { AntecedeError, type ErrorCode, type Feature, loadTranslator, project, type ProjectResult, score } from 'antecede';

const result: ProjectResult = await project('story.en.conllu', 'story.de.txt', { output: 'library.conllu', aligner: 'statistical' });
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

/** Prints the three results for each document in documents.json. */
const ON_STRINGS = `
import { readFileSync } from 'node:fs';
import { type Finding, load, type ResolvedEntity } from 'antecede';

const documents: { english: string; german: string }[] = JSON.parse(readFileSync('documents.json', 'utf8'));
const antecede = await load({ threads: 1 });
const results = [];
for (const { english, german } of documents) {
  const entities: ResolvedEntity[] = (await antecede.resolve(english)).entities;
  const projected = await antecede.project(english, german, { sourceLang: 'en', targetLang: 'de' });
  const findings: Finding[] = (await antecede.check(english, german, { targetLang: 'de', threshold: 0.2 })).findings;
  results.push({ entities, projected, findings });
}
await antecede.close();
console.log(JSON.stringify(results));
`;

/** The twenty shortest of WMT24's documents of over 300 characters, with a weak system's German. */
function realDocuments() {
  const lines = (name: string) =>
    readFileSync(data(`pronouns/wmt24/${name}`), 'utf8')
      .trimEnd()
      .split('\n');
  const [ids, english, german] = ['source.docs', 'source.en', 'TSU-HITs.de'].map(lines);
  const own = (side: string[], id: string) => `${side.filter((_, at) => ids[at] === id).join('\n')}\n`;
  return [...new Set(ids)]
    .map((id) => ({ english: own(english, id), german: own(german, id) }))
    .filter((document) => document.english.length > 300)
    .sort((a, b) => a.english.length - b.english.length)
    .slice(0, 20);
}

const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const CLOSED_PORT = `http://127.0.0.1:${(probe.address() as AddressInfo).port}`;
probe.close();

/** A user's shell, in which the script of onnxruntime-node fails as it does without the internet. */
const SHELL = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/onnxruntime/i.test(name))),
  GLOBAL_AGENT_HTTP_PROXY: CLOSED_PORT,
  GLOBAL_AGENT_HTTPS_PROXY: CLOSED_PORT,
};
const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];
/** The script has something to fetch only here. */
const SCRIPT_FAILS = process.platform === 'linux' && process.arch === 'x64';

function run(cwd: string, program: string, args: string[], env = {}) {
  const result = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 26, env: { ...SHELL, ...env } });
  expect(result.status, `${program} ${args.join(' ')}\n${result.stdout}${result.stderr}`).toBe(0);
  return result;
}

const npm = (cwd: string, version: number, args: string[]) => run(cwd, 'npx', ['--yes', `npm@${version}`, ...args]);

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

it.each([10, 11])(
  'gives a clone its runtime and a demo with one install by npm %i',
  (version) => {
    const clone = copyOfCheckout();
    npm(clone, version, INSTALL);
    run(clone, process.execPath, ['--eval', "require('onnxruntime-node')"]);
    const { stdout, stderr } = run(clone, 'npm', ['run', '--silent', 'demo'], {
      HF_ENDPOINT: CLOSED_PORT,
      HF_HOME: scratch('hub'),
    });
    expect(stderr).toMatch(/Projected \d+ of \d+ mentions/);
    expect(stderr).not.toContain('download');
    expect(stdout).toMatch(/^Wrote .*demo.html.*\n$/);
    expect(readFileSync(join(clone, 'demo.html'), 'utf8')).toContain('story.de.txt');
  },
  900_000,
);

describe.each([
  ['a tarball', 10, tarball],
  ['a git URL', 11, () => `git+${pathToFileURL(copyOfCheckout())}`],
])('installed from %s by npm %i', (_, version, origin) => {
  const home = scratch('user');
  const read = (name: string) => readFileSync(join(home, name), 'utf8');
  const write = (name: string, text: string) => writeFileSync(join(home, name), text);
  const antecede = (line: string) =>
    run(home, join(home, 'node_modules/.bin/antecede'), line.split(' '), { NODE_OPTIONS: '--require ./threads.cjs' });

  beforeAll(() => {
    cpSync(join(ROOT, 'examples'), home, { recursive: true });
    write('package.json', '{ "private": true, "type": "module" }');
    write('threads.cjs', ANNOUNCE_THREADS);
    npm(home, version, [...INSTALL, origin()]);
    antecede('mt train story.en.conllu story.de.txt -o model');
  }, 900_000);

  it('holds code, declarations and resources, and no test data', () => {
    const shipped = readdirSync(join(home, 'node_modules/antecede'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name).split('node_modules/antecede/')[1]);
    const expected =
      /^(dist\/.*\.(c?js|css|d\.ts)|resources\/.*|cluster\/.*|LICENSE|README\.md|CHANGELOG\.md|package\.json)$/;
    const resources = run(ROOT, 'git', ['ls-files', 'resources']).stdout.trim().split('\n');
    expect(shipped).toEqual(expect.arrayContaining(resources));
    expect(shipped.filter((path) => !expected.test(path))).toEqual([]);
  });

  it('projects on worker threads, with a report', () => {
    for (const side of ['source', 'target'] as const) {
      write(`bitext.${side}`, BITEXT.map((pair) => `${pair[side].join(' ')}\n`).join(''));
    }
    const { stderr } = antecede(
      'project story.en.conllu story.de.txt -o out.conllu --report out.html --threads 2 ' +
        '--aligner statistical --bitext-source bitext.source --bitext-target bitext.target',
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
    const flags = `--source-lang en --target-lang ${language} --alignment lamp.align --resolver rules`;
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

  it.runIf(SCRIPT_FAILS)('names the one command that brings the runtime which npm dropped', () => {
    const call = 'align story.en.conllu story.de.txt --aligner neural --aligner-model no/such/folder'.split(' ');
    const complaint = () =>
      spawnSync(join(home, 'node_modules/.bin/antecede'), call, { cwd: home, encoding: 'utf8' }).stderr;
    const [, command] = complaint().match(/onnxruntime-node, which is not installed\n.*run `npm (.*)`/) ?? [];
    expect(command).toMatch(/^install /);
    run(scratch(''), 'sh', ['-c', `npx --yes npm@${version} ${command} --prefer-offline`]);
    expect(complaint()).toContain('no/such/folder: this is not a folder');
  });

  it.skipIf(noData || noEncoder || origin !== tarball)(
    'gives a program what it gives the command line',
    () => {
      const documents = realDocuments();
      write('documents.json', JSON.stringify(documents));
      write('strings.ts', ON_STRINGS);
      const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
      run(home, join(ROOT, 'node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', ...types, 'strings.ts']);
      const results = JSON.parse(run(home, process.execPath, ['strings.js']).stdout);
      expect(results).toHaveLength(20);
      expect(results.flatMap(({ findings }) => findings)).not.toEqual([]);
      const printed = (line: string) => JSON.parse(antecede(`${line} --threads 1`).stdout);
      for (const [at, { english, german }] of documents.entries()) {
        write('one.txt', english);
        write('other.txt', german);
        expect(results[at]).toEqual({
          entities: printed('resolve one.txt --to json').entities,
          projected: printed('project one.txt other.txt --source-lang en --target-lang de --to json'),
          findings: printed('check one.txt other.txt --target-lang de --threshold 0.2 --json').systems[0].findings,
        });
      }
    },
    1_800_000,
  );
});
