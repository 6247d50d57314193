import type { Document, Node, Sentence } from '../../../document/model.ts';
import { nodeId } from '../../../document/node.ts';
import { sentenceText } from '../../../document/sentence.ts';
import { counted, type Reporter } from '../../../support/reporter.ts';
import type { Documents } from '../format.ts';
import { EMPTY_AFTER, EMPTY_BEFORE, parseComment } from './comments.ts';
import { coreferenceAttributes } from './entity-writer.ts';
import { isStandard, STANDARD_FIELDS, standardFieldsWith } from './fields.ts';
import { withAttributes } from './misc.ts';
import { isResolutionMark, resolutionMark, withSyntaxMark } from './predictions.ts';
import { miscWithSpeech } from './speech.ts';

const CHUNK_LENGTH = 65_536;
const REWRITTEN_KEYS = ['newdoc', 'global.Entity', EMPTY_BEFORE, EMPTY_AFTER];

export async function* conlluText(documents: Documents, reporter: Reporter): AsyncGenerator<string> {
  let wordless = 0;
  let text = '';
  const declaration = new Declaration();
  for await (const document of documents) {
    if (document.sentences.every((sentence) => sentence.words.length === 0)) wordless++;
    for (const block of sentenceBlocks(document, declaration)) {
      text += block;
      if (text.length < CHUNK_LENGTH) continue;
      yield text;
      text = '';
    }
  }
  yield text;
  if (wordless > 0) reporter.warn(`left out ${counted(wordless, 'document')} without words, which CoNLL-U cannot hold`);
}

/** A file may declare its `global.Entity` fields in one way only, so the first document that needs them decides. */
class Declaration {
  private fields: readonly string[] | undefined;

  /** Whether the document can be given back as it was read. If so, it counts as written. */
  takesAsRead({ conllu, entities, sentences }: Document): boolean {
    if (entities !== conllu?.entities) return false;
    const stated = sentences.flatMap(({ comments }) => comments.filter(isDeclaration));
    if (entities.length + stated.length === 0) return true;
    // Without a comment of its own, a document relies on what came before it.
    const inForce = this.fields ?? (stated.length > 0 ? conllu.fields : STANDARD_FIELDS);
    const own = [conllu.fields.join('-'), ...stated.map((comment) => parseComment(comment)[1])];
    if (own.some((fields) => fields !== inForce.join('-'))) return false;
    this.fields = inForce;
    return true;
  }

  /** The fields under which a document is written anew. */
  fieldsFor({ conllu }: Document): readonly string[] {
    if (!this.fields || !isStandard(this.fields)) this.fields = standardFieldsWith(conllu?.fields);
    return this.fields;
  }
}

function isDeclaration(comment: string): boolean {
  return comment.includes('global.Entity') && parseComment(comment)[0] === 'global.Entity';
}

function* sentenceBlocks(document: Document, declaration: Declaration): Generator<string> {
  const { sentences } = document;
  if (declaration.takesAsRead(document)) {
    for (const sentence of sentences) {
      if (sentence.nodes.length + sentence.comments.length === 0) continue;
      yield block(sentence, withSyntaxMark(sentence), (node) => node.miscAsRead ?? node.misc);
    }
    return;
  }
  const fields = declaration.fieldsFor(document);
  const attributes = coreferenceAttributes(document, fields);
  const miscOf = miscWithSpeech(document);
  const worded = [...sentences.keys()].filter((index) => sentences[index].words.length > 0);
  for (const [position, index] of worded.entries()) {
    const before = index - (worded[position - 1] ?? -1) - 1;
    const after = position === worded.length - 1 ? sentences.length - index - 1 : 0;
    const comments = [
      ...(position === 0 ? documentComments(document, fields) : []),
      ...sentenceComments(sentences[index]),
      ...(before > 0 ? [`# ${EMPTY_BEFORE} = ${before}`] : []),
      ...(after > 0 ? [`# ${EMPTY_AFTER} = ${after}`] : []),
    ];
    yield block(sentences[index], comments, (node) => withAttributes(miscOf(node), attributes.get(node)));
  }
}

function documentComments(document: Document, fields: readonly string[]): string[] {
  return [
    document.id ? `# newdoc id = ${document.id}` : '# newdoc',
    `# global.Entity = ${fields.join('-')}`,
    ...(document.resolution ? [resolutionMark(document.resolution)] : []),
  ];
}

/** The sentence's own comments, less those that are written anew, plus the two that UD requires. */
function sentenceComments(sentence: Sentence): readonly string[] {
  const keys = sentence.comments.map((comment) => parseComment(comment)[0]);
  const comments = [
    ...sentence.comments.filter((comment, line) => !REWRITTEN_KEYS.includes(keys[line]) && !isResolutionMark(comment)),
    ...(keys.includes('sent_id') ? [] : [`# sent_id = ${sentence.id.replace(/[\s/]/g, '_')}`]),
    ...(keys.includes('text') ? [] : [`# text = ${sentenceText(sentence)}`]),
  ];
  return withSyntaxMark({ ...sentence, comments });
}

function block(sentence: Sentence, comments: readonly string[], miscOf: (node: Node) => string): string {
  let text = '';
  for (const comment of comments) text += `${comment}\n`;
  let nextToken = 0;
  for (const node of sentence.nodes) {
    const token = sentence.multiwordTokens.at(nextToken);
    if (token?.first === node.ord) {
      text += `${token.first}-${token.last}\t${token.form}\t_\t_\t_\t${token.feats}\t_\t_\t_\t${token.misc}\n`;
      nextToken++;
    }
    text += `${nodeId(node)}\t${node.form}\t${node.lemma}\t${node.upos}\t${node.xpos}\t${node.feats}\t`;
    text += `${node.parent ?? '_'}\t${node.deprel}\t${node.deps}\t${miscOf(node)}\n`;
  }
  return `${text}\n`;
}
