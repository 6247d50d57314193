// What a built checkout promises to the programs that use it, as lines that a later release must still give.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../support/environment.ts';

/** Under each heading, such as a type or a command, what it has. */
export type Contract = Record<string, string[]>;

const STORY = 'story.en.conllu story.de.gold.conllu';
const HOUSE = '--source-docs house.docs --aligner statistical house.en.txt house.system-a.de.txt';

/** Each prints JSON, or writes it to `written.json`. They run in order, in a copy of examples/. */
const JSON_CALLS = [
  'project story.en.conllu story.de.txt --aligner statistical -o story.de.conllu --json',
  'score story.de.gold.conllu story.de.gold.conllu --bootstrap 5 --compare story.de.gold.conllu --json',
  `analyze ${STORY} --aligner statistical --both-directions --by length --list-errors --bootstrap 5 --json`,
  'stats story.en.conllu --json',
  'align train.en.txt train.de.txt --aligner statistical -o train.align --json',
  'align train.en.txt train.de.txt --aligner supervised --base-aligner statistical --gold train.align --json',
  `pronouns evaluate ${HOUSE} house.system-b.de.txt --reference house.de.txt --json`,
  `pronouns repair ${HOUSE} --bitext-source train.en.txt --bitext-target train.de.txt --changes written.json`,
  'pronouns tally judgements-v1.tsv --json',
  'mt score house.system-a.de.txt house.de.txt --json',
];

function run(checkout: string, args: string[], cwd?: string) {
  const call = [join(checkout, 'dist/antecede.js'), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, call, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`antecede ${args.join(' ')}\n${stderr}`);
  return stdout;
}

/** Each command's flags, with `<>` if they take a value, and each of their choices. */
export function flagsOf(checkout: string, path: string[] = []): Contract {
  const help = run(checkout, [...path, '--help']);
  const commands = help
    .split('\nCommands:\n')[1]
    ?.split('\n\n')[0]
    .match(/(?<=^ {2})(?!help)\w[\w-]*/gm);
  if (commands) return Object.assign({}, ...commands.map((name) => flagsOf(checkout, [...path, name])));
  const entries = help
    .split('\nOptions:\n')[1]
    .split('\n\n')[0]
    .split(/^ {2}(?=-)/m)
    .slice(1);
  const flags = entries.flatMap((entry) => {
    const [usage] = entry.split(/\s{2}/);
    const names = usage.match(/(?<=^| )--?[\w-]+/g).map((name) => (usage.includes('<') ? `${name} <>` : name));
    const choices = /choices:([^)]*)/.exec(entry)?.[1].match(/"[^"]*"/g) ?? [];
    return [...names, ...choices.map((choice) => names.at(-1).replace('<>', choice))];
  });
  return { [path.join(' ')]: flags };
}

/** The path of each field that the calls print. The types cover the lists that depend on what a release gets wrong. */
export function jsonFieldsOf(checkout: string): Contract {
  const folder = mkdtempSync(join(tmpdir(), 'antecede-contract-'));
  cpSync(join(ROOT, 'examples'), folder, { recursive: true });
  cpSync(join(ROOT, 'test/fixtures/pronouns'), folder, { recursive: true });
  try {
    const fields = JSON_CALLS.map((call) => {
      const printed = run(checkout, call.split(' '), folder);
      const json = call.includes('written.json') ? readFileSync(join(folder, 'written.json'), 'utf8') : printed;
      return [call, [...new Set(pathsIn(JSON.parse(json), ''))]];
    });
    return Object.fromEntries(fields);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function pathsIn(value: unknown, path: string): string[] {
  if (/\.(errors|left)$/.test(path)) return [path];
  if (Array.isArray(value)) return [path, ...value.flatMap((element) => pathsIn(element, `${path}[]`))];
  if (value === null || typeof value !== 'object') return [path];
  return [path, ...Object.entries(value).flatMap(([key, field]) => pathsIn(field, `${path}.${key}`))];
}

/** For each export of dist/index.d.ts, the paths to its fields, arguments and results, and the values they may have. */
export function typesOf(checkout: string): Contract {
  const file = join(checkout, 'dist/index.d.ts');
  const program = ts.createProgram([file], { strict: true, lib: ['lib.es2023.d.ts'], types: [] });
  const checker = program.getTypeChecker();
  const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map((alias) => {
    const symbol = checker.getAliasedSymbol(alias);
    const isFunction = symbol.flags & ts.SymbolFlags.Function;
    return [
      alias.name,
      isFunction ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol),
    ] as const;
  });
  const exportedNames = new Map(exports.map(([name, type]) => [type, name]));
  const isOurs = ({ declarations = [] }: ts.Symbol) =>
    declarations.every((node) => !program.isSourceFileDefaultLibrary(node.getSourceFile()) && !isPrivate(node));

  function describe(type: ts.Type, path: string, above: ts.Type[]): string[] {
    if (path && exportedNames.has(type)) return [`${path}: ${exportedNames.get(type)}`];
    if (above.includes(type) || type.flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Void)) return [];
    const inner = (part: ts.Type, step = '') => describe(part, path + step, [...above, type]);
    if (type.isUnion()) return type.types.flatMap((member) => inner(member));
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) {
      return [`${path}: ${type.flags & ts.TypeFlags.BooleanLiteral ? 'boolean' : checker.typeToString(type)}`];
    }
    if (type.symbol && !isOurs(type.symbol) && type.symbol.name !== '__type') {
      return checker
        .getTypeArguments(type as ts.TypeReference)
        .slice(0, 1)
        .flatMap((argument) => inner(argument, `<${type.symbol.name}>`));
    }
    const calls = type
      .getCallSignatures()
      .flatMap((signature) => [
        `${path}()`,
        ...signature.parameters.flatMap((parameter, at) => inner(checker.getTypeOfSymbol(parameter), `(${at})`)),
        ...inner(signature.getReturnType(), '()'),
      ]);
    const fields = type.getProperties().filter(isOurs);
    return [...calls, ...fields.flatMap((field) => inner(checker.getTypeOfSymbol(field), `.${field.name}`))];
  }
  return Object.fromEntries(exports.map(([name, type]) => [name, [...new Set(describe(type, '', []))]]));
}

function isPrivate(node: ts.Declaration) {
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) !== 0;
}
