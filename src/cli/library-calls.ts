import { type Command, InvalidArgumentError, type Option } from 'commander';
import { AntecedeError } from '../support/errors.ts';
import { repeated } from './flags.ts';
import { optionsUnder } from './option-names.ts';
import { commandLine } from './program.ts';

/** What a function's arguments before its options are. A `?` marks one that may be undefined. */
export type Argument = 'path' | 'path?' | 'paths' | 'path or paths' | 'pairs';

const isPath = (value: unknown): boolean => typeof value === 'string' && value !== '' && !value.includes('\0');
const arePaths = (value: unknown): boolean => Array.isArray(value) && value.every(isPath);
const FITS: Record<Argument, [test: (value: unknown) => boolean, wanted: string]> = {
  path: [isPath, 'a path'],
  'path?': [(value) => value === undefined || isPath(value), 'a path'],
  paths: [arePaths, 'an array of paths'],
  'path or paths': [(value) => isPath(value) || arePaths(value), 'a path or an array of paths'],
  pairs: [
    (value) =>
      typeof value === 'object' && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value),
    'sentence pairs',
  ],
};

/** Options that no flag stands for, or whose flag is written otherwise. */
const OWN_OPTIONS: Record<string, (value: unknown) => boolean> = {
  reporter: (value) => ['info', 'warn', 'progress'].every((name) => typeof Object(value)[name] === 'function'),
  weight: (value) => typeof value === 'object' && value !== null,
  sourceLanguage: (value) => typeof value === 'string',
  targetLanguage: (value) => typeof value === 'string',
};

let program: Command | undefined;

/** Refuses wrong arguments to the function behind a command. Its flags say what each option may be. */
export function checkArguments(command: string, kinds: readonly Argument[], given: readonly unknown[]): void {
  const refuse = (cause: string, hint: string): never => {
    throw new AntecedeError('BAD_CALL', cause, { hint });
  };
  for (const [at, kind] of kinds.entries()) {
    const [fits, wanted] = FITS[kind];
    if (!fits(given[at])) refuse(`argument ${at + 1} is not ${wanted}`, `give ${wanted}; load() takes strings of text`);
  }
  const options = given[kinds.length] === undefined ? {} : given[kinds.length];
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    refuse(`argument ${kinds.length + 1} is not an object of options`, "give one such as { output: 'out.conllu' }");
  program ??= commandLine();
  const own = command
    .split(' ')
    .reduce((level, name) => level.commands.find((each) => each.name() === name) ?? level, program);
  for (const [name, value] of Object.entries(options as object).filter(([, value]) => value !== undefined)) {
    const named = (flag: Option): boolean => flag.attributeName() === name;
    const flag = own.options.find(named);
    const hint = `options are the flags of \`antecede ${command} --help\`, in camelCase`;
    // One object of options may serve several functions.
    if (!flag && !Object.hasOwn(OWN_OPTIONS, name) && !optionsUnder(program).some(named))
      refuse(`there is no option "${name}"`, hint);
    const fault = Object.hasOwn(OWN_OPTIONS, name)
      ? !OWN_OPTIONS[name](value) && 'see docs/library.md'
      : flag && faultOf(value, flag);
    if (fault)
      refuse(`{ ${name} } cannot be ${typeof value === 'string' ? `"${value}"` : `this ${typeof value}`}`, fault);
  }
}

/** The remedy, if the flag would not give this value. */
function faultOf(value: unknown, flag: Option): string | undefined {
  if (!flag.required) return typeof value === 'boolean' ? undefined : 'give true or false';
  if (flag.parseArg === repeated) {
    const takesOne = /^(alignment|sentenceAlignment|corrections)$/.test(flag.attributeName());
    return arePaths(value) || (takesOne && isPath(value)) ? undefined : 'give an array of strings';
  }
  try {
    const parsed: unknown = flag.parseArg?.(String(value), undefined) ?? '';
    if (Array.isArray(parsed)) return Array.isArray(value) ? undefined : 'give an array';
    return typeof parsed === typeof value ? undefined : `give a ${typeof parsed}`;
  } catch (error) {
    if (error instanceof InvalidArgumentError) return error.message.replace(/^./, (first) => first.toLowerCase());
    throw error;
  }
}
