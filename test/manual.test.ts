import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { commandLine } from '../src/cli/program.ts';
import { ROOT } from './support/environment.ts';
import { commands, exampleOf } from './support/help.ts';
import { reference } from './support/reference.ts';
import { scratch } from './support/run.ts';

const PAGES = [
  'README.md',
  'resources/heads/README.md',
  'examples/README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

const prose = (page: string) => readFileSync(join(ROOT, page), 'utf8').replace(/^```.*?^```$/gms, '');

/** A page's sections, each with the anchor that GitHub gives its heading. */
function sectionsOf(page: string) {
  const [, ...sections] = prose(page).split(/^#+ /m);
  return sections.map((text) => {
    const [heading] = text.split('\n');
    const plain = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '');
    return { heading, anchor: plain.replaceAll(' ', '-'), text };
  });
}

it('has the reference that the command line gives', async () => {
  await expect(reference()).toMatchFileSnapshot('../docs/commands.md');
});

it.each(commands().filter(({ command }) => command.registeredArguments.length > 0))(
  'has an example of $name that lacks only its files',
  async ({ name, command }) => {
    const example = exampleOf(command);
    expect(example).toMatch(new RegExp(`^${name} `));
    process.chdir(dirname(scratch('empty')));
    await expect(commandLine().parseAsync(example.split(' '), { from: 'user' })).rejects.toThrow(/no such file/);
    process.chdir(ROOT);
  },
);

it.each(PAGES)('%s names only flags that exist', (page) => {
  const offered = commands().flatMap(({ command }) => command.options.map(({ long }) => long));
  const named = prose(page).match(/(?<=`)--[a-z][a-z-]*[a-z](?=[ `])/g) ?? [];
  expect(
    named.filter((flag) => ![...offered, '--help', '--version', '--ignore-scripts', '--coref'].includes(flag)),
  ).toEqual([]);
});

it.each(PAGES)('the links of %s resolve', (page) => {
  const links = [...prose(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return anchor !== undefined && !sectionsOf(target).some((section) => section.anchor === anchor);
  });
  expect(broken).toEqual([]);
});
