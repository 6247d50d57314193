import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BIN, ROOT } from './support/environment.ts';
import { commandHelps } from './support/help.ts';
import { scratch } from './support/run.ts';

const PAGES = [
  'README.md',
  'examples/README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

const prose = (page: string) => readFileSync(join(ROOT, page), 'utf8').replace(/^```.*?^```$/gms, '');
const flagsIn = (text: string) => [...new Set(text.match(/--[a-z][a-z-]*/g))].sort();

/** A page's sections, each with the anchor that GitHub gives its heading. */
function sectionsOf(page: string) {
  const [, ...sections] = prose(page).split(/^#+ /m);
  return sections.map((text) => {
    const [heading] = text.split('\n');
    const plain = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '');
    return { heading, anchor: plain.replaceAll(' ', '-'), text };
  });
}

describe.each(commandHelps())('$name', ({ name, help }) => {
  it('has its flags, and no others, in docs/commands.md', () => {
    const sections = sectionsOf('docs/commands.md');
    const own = sections.find(({ heading }) => heading.startsWith(`\`${name} `))?.text ?? '';
    const withLinked = (text) => [
      text,
      ...sections.filter(({ anchor }) => text.includes(`(#${anchor})`)).flatMap((linked) => withLinked(linked.text)),
    ];
    const documented = flagsIn(withLinked(`${own} (#common-flags)`).join('\n'));
    const offered = flagsIn(help.match(/^ {2}-.*?(?= {2})/gm)?.join(' ') ?? '');
    expect(documented).toEqual(offered);
  });

  it('has an example that lacks only its files', () => {
    const example = help.match(/\nExample:\n {2}antecede (.*)/)?.[1] ?? '';
    expect(example).toMatch(new RegExp(`^${name} `));
    const cwd = dirname(scratch('empty'));
    const { status, stderr } = spawnSync(process.execPath, [BIN, ...example.split(' ')], { cwd, encoding: 'utf8' });
    expect(stderr).toMatch(/no such file/);
    expect(status).toBe(1);
  });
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
