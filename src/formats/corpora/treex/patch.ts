import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import nativePaths, { dirname, join, type PlatformPath } from 'node:path';
import type { TreexOrigin } from '../../../document/deep.ts';
import type { Document } from '../../../document/model.ts';
import { AntecedeError } from '../../../support/errors.ts';
import { fileIdentity } from '../../../support/file-identity.ts';
import { writeIntoFolder } from '../../../support/folder-output.ts';
import { readBytes } from '../../../support/input.ts';
import { writeOutput } from '../../../support/output.ts';
import { SILENT } from '../../../support/reporter.ts';
import { xmlEncoding } from '../../../support/xml-input.ts';
import { Faults } from '../../syntax/faults.ts';
import { type XmlElement, XmlRecords } from '../../syntax/xml.ts';
import { isFolderOutput } from '../files/folder.ts';
import { nodesOf, type TreeItem } from '../prague/lists.ts';
import { BUNDLES, treeOf, zonesOf } from './zones.ts';

/** Takes a t-node's elements with these names away, and adds others. */
export interface NodeEdit {
  removed: readonly string[];
  /** Lines of XML. */
  added: readonly string[];
}

/** The changes to the t-nodes of one document's sentences, in any zone. */
export interface Patch {
  document: Document;
  edit(node: TreeItem): NodeEdit | undefined;
}

interface Splice {
  start: number;
  end: number;
  text: string;
}

export function treexOriginOf({ treex, file }: Document): TreexOrigin {
  if (treex) return treex;
  throw new AntecedeError('BAD_CALL', 'Treex is only written back into a Treex file, and this is none', {
    file,
    hint: "write CoNLL-U instead: { to: 'conllu' }, or a name that ends in .conllu",
  });
}

export function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/**
 * Copies the files that the documents were read from, and changes only what the patches say. `path` is a file or,
 * for several files, a folder; it may be where they came from. The patches come in the order of reading.
 */
export async function writePatched(path: string, patches: AsyncIterable<Patch>): Promise<void> {
  const iterator = patches[Symbol.asyncIterator]();
  try {
    const queue = await PatchQueue.of(iterator);
    await ((await isFolderOutput(path)) ? writeCopies(path, queue) : writeOutput(path, onlyFile(queue)));
  } finally {
    // Whatever makes the patches may hold threads.
    await iterator.return?.();
  }
}

async function writeCopies(path: string, queue: PatchQueue): Promise<void> {
  const originals = new Map<string, string>();
  const fill = async (draft: string): Promise<void> => {
    while (queue.next) {
      const { file } = queue.next.document;
      const name = nameInFolder(path, file);
      const copy = join(draft, name);
      if (existsSync(copy)) {
        throw new AntecedeError('BAD_CALL', 'an earlier file has the same name', { file, hint: 'rename one of them' });
      }
      originals.set(join(path, name), file);
      await mkdir(dirname(copy), { recursive: true });
      await writeOutput(copy, patchedText(file, queue));
    }
  };
  const isOriginal = async (file: string): Promise<boolean> =>
    (await fileIdentity(file, 'write')) === (await fileIdentity(originals.get(file) ?? '', 'read'));
  await writeIntoFolder(path, fill, isOriginal);
}

/** A file that lies in the folder keeps its place there. On Windows, no relative path leads to another drive. */
export function nameInFolder(folder: string, file: string, paths: PlatformPath = nativePaths): string {
  const inside = paths.relative(folder, file);
  return paths.isAbsolute(inside) || inside.startsWith(`..${paths.sep}`) ? paths.basename(file) : inside;
}

async function* onlyFile(queue: PatchQueue): AsyncGenerator<string> {
  if (!queue.next) {
    throw new AntecedeError('BAD_CALL', 'there is no Treex document to write', { hint: 'check the input' });
  }
  yield* patchedText(queue.next.document.file, queue);
  if (!queue.next) return;
  throw new AntecedeError('BAD_CALL', 'several Treex files cannot be written back as one', {
    hint: "name a folder, with a slash at its end: { output } out/ { to: 'treex' }",
  });
}

class PatchQueue {
  next: Patch | undefined;

  private constructor(private readonly patches: AsyncIterator<Patch>) {}

  static async of(patches: AsyncIterator<Patch>): Promise<PatchQueue> {
    const queue = new PatchQueue(patches);
    await queue.advance();
    return queue;
  }

  /** The patch for a bundle, if there is one: a shard has only some documents. Bundles are asked for in order. */
  async take(file: string, bundle: number): Promise<Patch | undefined> {
    const patch = this.next;
    if (patch?.document.file !== file) return undefined;
    const { firstBundle } = treexOriginOf(patch.document);
    if (bundle === firstBundle + patch.document.sentences.length - 1) await this.advance();
    return bundle >= firstBundle ? patch : undefined;
  }

  private async advance(): Promise<void> {
    this.next = (await this.patches.next()).value;
    if (this.next) treexOriginOf(this.next.document);
  }
}

async function* patchedText(file: string, queue: PatchQueue): AsyncGenerator<string> {
  const records = new XmlRecords(BUNDLES, new Faults(file, SILENT));
  let pending = '';
  let pendingStart = 0;
  let position = 0;
  for await (const chunk of textToCopy(file)) {
    pending += chunk;
    for (const bundle of records.write(chunk)) {
      const patch = await queue.take(file, position++);
      const text = pending.slice(0, bundle.closed - pendingStart);
      yield patch ? patchedBundle(text, pendingStart, bundle, patch) : text;
      pending = pending.slice(text.length);
      pendingStart = bundle.closed;
    }
  }
  records.end();
  if (queue.next?.document.file === file) {
    throw new AntecedeError('MISMATCH', 'the file changed while it was read', { file, hint: 'run the command again' });
  }
  yield pending;
}

/** The copy is written in UTF-8, so a file in another encoding gets a new declaration. Nothing else changes. */
async function* textToCopy(file: string): AsyncGenerator<string> {
  const encoding = await xmlEncoding(file);
  let isRecoded = encoding !== 'utf-8';
  const decoder = new TextDecoder(encoding, { ignoreBOM: !isRecoded });
  for await (const bytes of readBytes(file)) {
    const text = decoder.decode(bytes, { stream: true });
    yield isRecoded ? text.replace(/^(<\?xml\s[^>]*?encoding\s*=\s*["'])[^"']+/, '$1UTF-8') : text;
    isRecoded = false;
  }
}

/** `text` ends with the bundle, and starts at `offset` in its file. */
function patchedBundle(text: string, offset: number, bundle: XmlElement, patch: Patch): string {
  const splices = zonesOf(bundle)
    .flatMap((zone) => nodesOf(treeOf(zone, 't_tree')))
    .flatMap((node) => {
      const edit = patch.edit(node);
      return edit ? splicesFor(node.element, edit, text, offset) : [];
    })
    .sort((a, b) => a.start - b.start || a.end - b.end);
  let patched = '';
  let copied = 0;
  for (const splice of splices) {
    patched += text.slice(copied, splice.start) + splice.text;
    copied = splice.end;
  }
  return patched + text.slice(copied);
}

/** An element goes with the white space before it. New ones come last in the node, indented like its last one. */
function splicesFor({ children }: XmlElement, { removed, added }: NodeEdit, text: string, offset: number): Splice[] {
  const extentOf = ({ opened, closed }: XmlElement): Splice & { indentation: string } => {
    const tagStart = text.lastIndexOf('<', opened - offset - 1);
    let start = tagStart;
    while (/\s/.test(text[start - 1])) start--;
    return { start, end: closed - offset, text: '', indentation: text.slice(start, tagStart) };
  };
  const { end, indentation } = extentOf(children[children.length - 1]);
  const addition = { start: end, end, text: added.map((line) => indentation + line).join('') };
  return [...children.filter(({ name }) => removed.includes(name)).map(extentOf), addition];
}
