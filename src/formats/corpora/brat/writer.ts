import { join } from 'node:path';
import type { Document, Entity, Mention } from '../../../document/model.ts';
import { unnamedFile, writeIntoFolder } from '../../../support/folder-output.ts';
import { readSmallText } from '../../../support/input.ts';
import { writeOutput } from '../../../support/output.ts';
import type { Reporter } from '../../../support/reporter.ts';
import { type OvertMention, overtEntities } from '../annotation/overt-mentions.ts';
import { findCompanion, withExtension } from '../files/companions.ts';
import { Dropped } from '../files/dropped.ts';
import { documentFileStem, losingBoundaries } from '../files/file-per-document.ts';
import type { Documents } from '../format.ts';
import { headNote } from './conventions.ts';
import { type BratText, ExistingText, NewText, type PlacedWord } from './texts.ts';

const UNTYPED = 'Mention';

/** Writes a folder that brat can open, with a `.txt` and a `.ann` for each document; or one such pair for all. */
export async function writeBrat(path: string, documents: Documents, reporter: Reporter): Promise<void> {
  const dropped = new Dropped('brat');
  await (/\.ann(\.gz)?$/i.test(path) ? writePair : writeCollection)(path, documents, dropped);
  dropped.report(reporter);
}

/** A text that already lies beside the annotations is never written: they point into it as it is. */
async function writePair(path: string, documents: Documents, dropped: Dropped): Promise<void> {
  const file = findCompanion(withExtension(path, '.txt'));
  const text =
    file === undefined
      ? new NewText(withExtension(path, '.txt'))
      : new ExistingText(
          await readSmallText(file, { verbatim: true }),
          unnamedFile(file, 'give { output } another name'),
        );
  const annotated = new AnnotatedText(text, dropped);
  for await (const document of losingBoundaries(documents, dropped)) annotated.add(document);
  await annotated.write(path);
}

async function writeCollection(path: string, documents: Documents, dropped: Dropped): Promise<void> {
  await writeIntoFolder(path, async (draft) => {
    const types = new Set([UNTYPED]);
    for await (const document of documents) {
      const stem = join(draft, documentFileStem(document));
      const annotated = new AnnotatedText(new NewText(`${stem}.txt`), dropped);
      annotated.add(document);
      for (const type of annotated.types) types.add(type);
      await annotated.write(`${stem}.ann`);
    }
    await writeOutput(join(draft, 'annotation.conf'), configuration([...types].sort()));
  });
}

function configuration(types: readonly string[]): string {
  const relations = [
    ...['Coreference', 'Split_antecedent', 'Bridging'].map((name) => `${name}\tAnaphor:<ENTITY>, Antecedent:<ENTITY>`),
    '<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>',
  ];
  return `${['[entities]', ...types, '[relations]', ...relations, '[events]', '[attributes]'].join('\n')}\n`;
}

/** brat wants a fragment for each line of a mention. */
function fragmentsOf(words: readonly PlacedWord[]): PlacedWord[] {
  const fragments: PlacedWord[] = [];
  for (const word of words) {
    const last = fragments.at(-1);
    if (!last || /[\t\n]/.test(word.spaceBefore)) fragments.push({ ...word });
    else if (word.end > last.end)
      Object.assign(last, { end: word.end, spelled: last.spelled + word.spaceBefore + word.spelled });
  }
  return fragments;
}

/** A text and its annotations, as they grow. */
class AnnotatedText {
  readonly types = new Set<string>();
  private annotations = '';
  private mentions = 0;
  private relations = 0;
  /** Of the document that is being added. */
  private words: PlacedWord[] = [];

  constructor(
    private readonly text: BratText,
    private readonly dropped: Dropped,
  ) {}

  add(document: Document): void {
    this.words = document.sentences.flatMap((sentence) => this.text.place(sentence));
    const entities = overtEntities(document, { gaps: true, links: true }, this.dropped);
    const ids = new Map<Entity | Mention, number>();
    for (const entity of entities) {
      ids.set(entity.source, this.mentions + 1);
      const type = /^[\w-]+$/.test(entity.type) ? entity.type : UNTYPED;
      this.types.add(type);
      for (const [position, mention] of entity.mentions.entries()) {
        this.addMention(mention, type, position > 0);
        ids.set(mention.source, this.mentions);
      }
    }
    for (const entity of document.entities) {
      for (const part of entity.splitAntecedents ?? [])
        this.addLink('Split_antecedent', ids.get(entity), ids.get(part));
      for (const mention of entity.mentions) {
        for (const { antecedent } of mention.bridges ?? [])
          this.addLink('Bridging', ids.get(mention), ids.get(antecedent));
      }
    }
  }

  async write(path: string): Promise<void> {
    await this.text.finish();
    await writeOutput(path, this.annotations);
  }

  private addLink(name: string, anaphor: number | undefined, antecedent: number | undefined): void {
    if (!anaphor || !antecedent) this.dropped.add('link from or to a zero', 'links from or to a zero');
    else this.annotations += `R${++this.relations}\t${name} Anaphor:T${anaphor} Antecedent:T${antecedent}\n`;
  }

  private addMention({ ranges, head }: OvertMention, type: string, isAnaphor: boolean): void {
    const id = ++this.mentions;
    const words = ranges.flatMap(([first, last]) => this.words.slice(first, last + 1));
    const forms = words.map(({ form }) => form);
    const fragments = ranges.flatMap(([first, last]) => fragmentsOf(this.words.slice(first, last + 1)));
    const offsets = fragments.map(({ start, end }) => `${start} ${end}`);
    const text = fragments.map(({ spelled }) => spelled).join(' ');
    this.annotations += `T${id}\t${type} ${offsets.join(';')}\t${text}\n`;
    if (isAnaphor) this.addLink('Coreference', id, id - 1);
    if (head === undefined || words.length === 1) return;
    this.annotations += `#${id}\tAnnotatorNotes T${id}\t${headNote(forms, words.indexOf(this.words[head]))}\n`;
  }
}
