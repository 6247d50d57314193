import { join } from 'node:path';
import type { Document } from '../../document/model.ts';
import { writeIntoFolder } from '../../support/folder-output.ts';
import { writeOutput } from '../../support/output.ts';
import type { Reporter } from '../../support/reporter.ts';
import { withExtension } from '../companions.ts';
import { Dropped } from '../dropped.ts';
import type { Documents } from '../format.ts';
import { type OvertMention, overtEntities } from '../overt-mentions.ts';
import type { Fragment } from './annotations.ts';
import { headNote, INNER_SPACE, LINE_END, orderPrefix } from './conventions.ts';

const UNTYPED = 'Mention';
/** In code points, so that a name stays within what file systems allow. */
const LONGEST_ID = 60;

/** Writes a folder that brat can open, with a `.txt` and a `.ann` for each document; or one such pair for all. */
export async function writeBrat(path: string, documents: Documents, reporter: Reporter): Promise<void> {
  const dropped = new Dropped('brat');
  await (/\.ann(\.gz)?$/i.test(path) ? writePair : writeCollection)(path, documents, dropped);
  dropped.report(reporter);
}

async function writePair(path: string, documents: Documents, dropped: Dropped): Promise<void> {
  const standoff = new Standoff(dropped);
  for await (const document of documents) {
    if (standoff.text !== '')
      dropped.add('document boundary (a folder keeps it)', 'document boundaries (a folder keeps them)');
    standoff.add(document);
  }
  await standoff.write(path);
}

async function writeCollection(path: string, documents: Documents, dropped: Dropped): Promise<void> {
  await writeIntoFolder(path, async (draft) => {
    const types = new Set([UNTYPED]);
    for await (const document of documents) {
      const standoff = new Standoff(dropped);
      standoff.add(document);
      for (const type of standoff.types) types.add(type);
      const id = [...(document.id || 'document').replace(/[^\p{L}\p{N}_.-]/gu, '_')].slice(0, LONGEST_ID).join('');
      await standoff.write(join(draft, `${orderPrefix(document.index)}${id}.ann`));
    }
    await writeOutput(join(draft, 'annotation.conf'), configuration([...types].sort()));
  });
}

function configuration(types: readonly string[]): string {
  const relations = [
    'Coreference\tAnaphor:<ENTITY>, Antecedent:<ENTITY>',
    '<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>',
  ];
  return `${['[entities]', ...types, '[relations]', ...relations, '[events]', '[attributes]'].join('\n')}\n`;
}

/** A text and its annotations, as they grow. */
class Standoff {
  text = '';
  readonly types = new Set<string>();
  private annotations = '';
  private characters = 0;
  private mentions = 0;
  /** Of the document that is being added. */
  private words: { form: string; fragment: Fragment }[] = [];

  constructor(private readonly dropped: Dropped) {}

  add(document: Document): void {
    this.words = [];
    for (const { words } of document.sentences) {
      for (const [position, { form }] of words.entries()) {
        if (position > 0) this.append(' ');
        const start = this.characters;
        this.append(form.replaceAll(' ', INNER_SPACE));
        this.words.push({ form, fragment: [start, this.characters] });
      }
      this.append(LINE_END);
    }
    for (const entity of overtEntities(document, { gaps: true }, this.dropped)) {
      const type = /^[\w-]+$/.test(entity.type) ? entity.type : UNTYPED;
      this.types.add(type);
      for (const [position, mention] of entity.mentions.entries()) this.addMention(mention, type, position > 0);
    }
  }

  async write(path: string): Promise<void> {
    await writeOutput(withExtension(path, '.txt'), this.text);
    await writeOutput(path, this.annotations);
  }

  private append(text: string): void {
    this.text += text;
    this.characters += [...text].length;
  }

  private addMention({ ranges, head }: OvertMention, type: string, isAnaphor: boolean): void {
    const id = ++this.mentions;
    const words = ranges.flatMap(([first, last]) => this.words.slice(first, last + 1));
    const forms = words.map(({ form }) => form);
    const offsets = ranges.map(([first, last]) => `${this.words[first].fragment[0]} ${this.words[last].fragment[1]}`);
    const text = forms.map((form) => form.replaceAll(' ', INNER_SPACE)).join(' ');
    this.annotations += `T${id}\t${type} ${offsets.join(';')}\t${text}\n`;
    if (isAnaphor) this.annotations += `R${id}\tCoreference Anaphor:T${id} Antecedent:T${id - 1}\n`;
    if (head === undefined || words.length === 1) return;
    this.annotations += `#${id}\tAnnotatorNotes T${id}\t${headNote(forms, words.indexOf(this.words[head]))}\n`;
  }
}
