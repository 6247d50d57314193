import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { builtFile } from '../support/package.ts';

/** The files of a language's folder that hold only data. They import nothing but types, and load at once. */
type DataPart = 'typology' | 'words' | 'conventions' | 'people' | 'agreement';
/** Those that hold code. */
type CodePart = 'morphology' | 'pronouns';

const isBuilt = !import.meta.url.endsWith('.ts');
const LANGUAGE_CODE = /^[a-z]{2,3}$/;

function root(): string {
  return isBuilt ? join(dirname(builtFile('index.js')), 'languages') : dirname(fileURLToPath(import.meta.url));
}

function fileOf(code: string | undefined, part: DataPart | CodePart): string | undefined {
  if (code === undefined || !LANGUAGE_CODE.test(code)) return undefined;
  // Data is built as CommonJS, which every Node can load without waiting.
  const builtExtension = part === 'morphology' || part === 'pronouns' ? 'js' : 'cjs';
  const file = join(root(), code, `${part}.${isBuilt ? builtExtension : 'ts'}`);
  return existsSync(file) ? file : undefined;
}

/** The codes of the languages whose folder has this file. Nothing is loaded. */
export function languagesWith(part: DataPart | CodePart): string[] {
  return readdirSync(root())
    .filter((code) => fileOf(code, part))
    .sort();
}

/** What `<code>/<part>.ts` exports under the part's name, if there is such a file. */
export function loadData<Data>(code: string | undefined, part: DataPart): Data | undefined {
  const file = fileOf(code, part);
  return file === undefined ? undefined : createRequire(import.meta.url)(file)[part];
}

/** What `<code>/<part>.ts` exports under the part's name, if there is such a file. */
export async function loadCode<Code>(code: string | undefined, part: CodePart): Promise<Code | undefined> {
  const file = fileOf(code, part);
  return file === undefined ? undefined : (await import(pathToFileURL(file).href))[part];
}
