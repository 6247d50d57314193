import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { corpusFormat } from '../formats/corpora/corpus.ts';
import { corpusFilesIn } from '../formats/corpora/corpus-files.ts';
import { withExtension } from '../formats/corpora/files/companions.ts';
import { isFolder } from '../formats/corpora/files/folder.ts';
import { formatByExtension, formatNamed } from '../formats/corpora/registry.ts';
import { AntecedeError, fileError } from '../support/errors.ts';
import { fileIdentity } from '../support/file-identity.ts';
import { startOf } from '../support/xml-input.ts';
import { INPUT_OPTIONS, MODEL_OPTIONS, OUTPUT_OPTIONS } from './file-options.ts';
import { isResultFormat } from './result-formats.ts';

type Paths = string | readonly string[] | undefined;

/** A file of a run. `role` is the name of the argument or option that gave it. */
interface RunFile {
  role: string;
  /** How a message names the role. */
  label: string;
  path: string;
  identity: string | undefined;
  /** The path that was given, if this file only comes with it: as a file of a folder, or as brat's text. */
  owner?: string;
}

interface RunOptions {
  to?: string;
  from?: string;
  sourceFormat?: string;
  targetFormat?: string;
  aligner?: string;
  shard?: string;
  skipDocuments?: boolean;
}

/** Whether `output` may replace `input`, since it has the same format and keeps all that it holds. */
type InPlace = (input: RunFile, output: RunFile, options: RunOptions) => boolean | Promise<boolean>;

const BRAT = /\.ann(\.gz)?$/i;
const MODEL_FILE = /^(model|config|tokenizer)\.json$|^moses\.ini$|\.(bin|onnx|safetensors)$/;
/** Their writers give back what their readers do not understand. The others write a file anew. */
const LOSSLESS_FORMATS = ['conllu', 'treex'];

/** The format in which the run reads `input` and writes `output`, if that is one and the same, and nothing is lost. */
async function keptFormat(input: RunFile, output: RunFile, options: RunOptions): Promise<string | undefined> {
  const { to, shard, skipDocuments } = options;
  if (shard !== undefined || skipDocuments || (to !== undefined && isResultFormat(to))) return undefined;
  const format = input.role === 'target' ? options.targetFormat : (options.from ?? options.sourceFormat);
  const read = await corpusFormat(input.path, { format });
  const written = to === undefined ? formatByExtension(output.path) : formatNamed(to);
  const isSame = (written?.name ?? ((await isFolder(output.path)) ? read : 'conllu')) === read;
  return isSame && LOSSLESS_FORMATS.includes(read) ? read : undefined;
}

const always: InPlace = () => true;
const isLossless: InPlace = async (...run) => (await keptFormat(...run)) !== undefined;
const isTreex: InPlace = async (...run) => (await keptFormat(...run)) === 'treex';
const isLexicon: InPlace = async ({ path }) => (await startOf(path)).startsWith('# antecede-lexicon');

type WritingCommand =
  | 'align'
  | 'analyze'
  | 'check'
  | 'convert'
  | 'lexicon'
  | 'merge'
  | 'parse'
  | 'project'
  | 'resolve'
  | 'train'
  | `mt ${'train' | 'translate'}`
  | `pronouns ${'annotate' | 'evaluate' | 'repair' | 'review' | 'sample'}`;

/** The inputs that a command's `output` may replace. */
const IN_PLACE: Partial<Record<WritingCommand, Record<string, InPlace | undefined>>> = {
  align: { alignment: (_input, _output, { shard }) => shard === undefined },
  convert: { input: isLossless },
  lexicon: { files: isLexicon },
  parse: { input: isLossless },
  project: { target: isLossless },
  resolve: { input: isLossless },
  train: { from: always },
};

/** Where a command writes its last argument back with all that was in it. That file may then be other inputs too. */
const WRITTEN_BACK: Partial<Record<WritingCommand, InPlace>> = {
  align: (input, output, options) => options.aligner === 'supervised' && isTreex(input, output, options),
  check: always,
  project: isTreex,
  'pronouns repair': always,
};

/** What these options save may replace its earlier self. */
const SAVED_FROM: Record<string, string> = { saveAligner: 'alignerModel', saveSentenceAlignment: 'sentenceAlignment' };

/**
 * Refuses a run, before it starts, in which an output would replace another output or an input of another kind, or has
 * no folder to go to. `files` are the command's arguments, by their names.
 */
export async function checkOutputs(
  command: WritingCommand,
  files: Record<string, Paths>,
  options: object,
): Promise<void> {
  const given = options as Record<string, Paths>;
  const named = (roles: readonly string[]): Named[] =>
    roles.flatMap((role) => namedBy(role, flagOf(role), given[role]));
  const positional = Object.entries(files).flatMap(([role, paths]) => namedBy(role, role.toUpperCase(), paths));
  const outputs = await runFiles(named(OUTPUT_OPTIONS), 'write', (output) => writtenWith(output, files));
  if (outputs.length === 0) return;
  // For `convert`, "from" is a format.
  const inputOptions = INPUT_OPTIONS.filter((role) => role !== 'from' || command === 'train');
  const inputs = await runFiles([...positional, ...named(inputOptions)], 'read', readWith);
  const rules = IN_PLACE[command] ?? {};
  for (const [at, output] of outputs.entries()) {
    const isSame = ({ identity }: RunFile): boolean => identity !== undefined && identity === output.identity;
    const twin = outputs.slice(0, at).find((other) => isSame(other) && other.role !== output.role);
    if (twin) throw sharedPlace(twin, output);
    // brat's writer leaves an existing text as it is.
    const replaced = BRAT.test(output.owner ?? '') ? [] : inputs.filter(isSame);
    const last = output.role === 'output' && replaced.find(({ role }) => role === positional.at(-1)?.role);
    if (last && (await WRITTEN_BACK[command]?.(last, output, options))) continue;
    for (const input of replaced) {
      const isKept =
        output.role === 'output'
          ? await rules[input.role]?.(input, output, options)
          : SAVED_FROM[output.role] === input.role;
      if (!isKept) throw replacedInput(input, output);
    }
    if (command !== 'mt train' && output.path !== '-') await checkFolderOf(output.path);
  }
}

type Named = Omit<RunFile, 'identity'>;

function flagOf(option: string): string {
  return `{ ${option} }`;
}

function namedBy(role: string, label: string, paths: Paths): Named[] {
  return [paths].flat().flatMap((path) => (typeof path === 'string' && path !== '' ? [{ role, label, path }] : []));
}

async function runFiles(
  named: readonly Named[],
  use: 'read' | 'write',
  companionsOf: (file: Named) => Promise<string[]>,
): Promise<RunFile[]> {
  const files: RunFile[] = [];
  for (const file of named) {
    const companions = (await companionsOf(file)).map((path) => ({ ...file, path, owner: file.path }));
    for (const each of [file, ...companions]) files.push({ ...each, identity: await fileIdentity(each.path, use) });
  }
  return files;
}

const bratText = (path: string): string[] => (BRAT.test(path) ? [withExtension(path, '.txt')] : []);

async function readWith({ role, path }: Named): Promise<string[]> {
  if (!(await isFolder(path))) return bratText(path);
  // A folder that cannot be listed is refused by its reader, with the cause.
  if (MODEL_OPTIONS.includes(role)) {
    const names = await readdir(path).catch(() => []);
    return names.filter((name) => MODEL_FILE.test(name)).map((name) => join(path, name));
  }
  return (await corpusFilesIn(path).catch(() => [])).flatMap((file) => [file, ...bratText(file)]);
}

/** In a folder, a Treex file is written under the name that it had. */
async function writtenWith({ path }: Named, files: Record<string, Paths>): Promise<string[]> {
  if (!(await isFolder(path))) return bratText(path);
  const annotated = String(files.target ?? files.input ?? files.source ?? '');
  const read = (await isFolder(annotated)) ? await corpusFilesIn(annotated) : [annotated];
  return read.filter((file) => formatByExtension(file)?.name === 'treex').map((file) => join(path, basename(file)));
}

async function checkFolderOf(path: string): Promise<void> {
  await stat(dirname(path)).catch((error: unknown) => {
    throw fileError(error, path);
  });
}

function sharedPlace(first: RunFile, second: RunFile): AntecedeError {
  const [file, place] = second.path === '-' ? [undefined, 'standard output'] : [second.path, 'this file'];
  const cause = `two outputs go to the same place: ${first.label} and ${second.label} would both write to ${place}`;
  return new AntecedeError('BAD_CALL', cause, { file, hint: 'give each a file of its own' });
}

function replacedInput(input: RunFile, output: RunFile): AntecedeError {
  const writer = output.owner === undefined ? output.label : `${output.label} ${output.owner}`;
  const alias = [input.path, input.owner].includes(output.path) ? '' : ` (${input.owner ?? input.path})`;
  return new AntecedeError(
    'BAD_CALL',
    `${writer} would replace this file, which the run reads as ${input.label}${alias}`,
    {
      file: output.path === '-' ? 'standard output' : output.path,
      hint: `give ${output.label} another name`,
    },
  );
}
