import { basename } from 'node:path';
import type { Document, Sentence } from '../../../document/model.ts';
import { detached } from '../../../support/strings.ts';
import { parseComment } from '../conllu/comments.ts';

/** A file's name without its folder and extension, as a document id. */
export function fileStem(file: string): string {
  if (file === '-') return 'stdin';
  return basename(file)
    .replace(/\.gz$/i, '')
    .replace(/(?<=.)\.[^.]*$/, '');
}

/** Renames the documents, sentences and entities whose ids were used before, so that several files can become one. */
export class UniqueIds {
  private readonly documents = new Set<string>();
  private readonly sentences = new Set<string>();
  private readonly entities = new Set<string>();

  /** Takes a document that was just read, and changes it in place. */
  claim(document: Document): Document {
    let renamed = false;
    const unused = (used: Set<string>, id: string): string => {
      let candidate = id;
      while (used.has(candidate)) candidate = `d${document.index + 1}.${candidate}`;
      used.add(detached(candidate));
      renamed ||= candidate !== id;
      return candidate;
    };
    renamed = document.id === '';
    document.id = unused(this.documents, document.id || fileStem(document.file));
    for (const sentence of document.sentences) setSentenceId(sentence, unused(this.sentences, sentence.id));
    for (const entity of document.entities) entity.id = unused(this.entities, entity.id);
    // With a new array, the CoNLL-U writer no longer repeats the lines that it read.
    if (renamed) document.entities = [...document.entities];
    return document;
  }
}

function setSentenceId(sentence: Sentence, id: string): void {
  if (sentence.id === id) return;
  sentence.id = id;
  sentence.comments = sentence.comments.map((comment) =>
    parseComment(comment)[0] === 'sent_id' ? `# sent_id = ${id}` : comment,
  );
}
