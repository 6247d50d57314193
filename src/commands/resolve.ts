import { mentionsOf } from '../document/coreference.ts';
import type { Document } from '../document/model.ts';
import { sentenceText } from '../document/sentence.ts';
import { readCorpus, writeCorpus } from '../formats/corpus.ts';
import { detectLanguage, LANGUAGE_SAMPLE } from '../languages/detect.ts';
import { resolvePronouns } from '../resolve/rules/resolver.ts';
import { AntecedeError, located } from '../support/errors.ts';
import { counted, type Reporter, SILENT } from '../support/reporter.ts';

export interface ResolveOptions {
  output?: string;
  /** What to do with coreference that the input already has. Default: `refuse`. */
  existing?: 'refuse' | 'replace';
  /** The input's format, where its name and content do not tell. */
  sourceFormat?: string;
  /** The output's format. Default: by the output's extension, else CoNLL-U. */
  to?: string;
  /** Plain text is already split into words by spaces. */
  tokenized?: boolean;
  /** A file with the document id of each line of plain text. */
  sourceDocs?: string;
  blankLines?: 'sentences' | 'documents';
  reporter?: Reporter;
}

export interface ResolveResult {
  documents: number;
  entities: number;
  mentions: number;
  /** Pronouns that were given an antecedent. */
  linkedPronouns: number;
}

/** Links the third-person pronouns of English text to their antecedents. Without `output` it only counts. */
export async function resolve(input: string, options: ResolveOptions = {}): Promise<ResolveResult> {
  const { output, existing, sourceFormat, to, tokenized, sourceDocs, blankLines, reporter = SILENT } = options;
  const reading = { format: sourceFormat, language: 'en', tokenized, docs: sourceDocs, blankLines, reporter };
  const result: ResolveResult = { documents: 0, entities: 0, mentions: 0, linkedPronouns: 0 };
  const progress = reporter.progress('documents');

  async function resolveOne(document: Document): Promise<Document> {
    if (existing !== 'replace') refuseExisting(document);
    if (result.documents === 0) await warnUnlessEnglish(document, reporter);
    const resolved = resolvePronouns(document);
    const mentions = mentionsOf(resolved);
    result.documents++;
    result.entities += resolved.entities.length;
    result.mentions += mentions.length;
    result.linkedPronouns += mentions.filter(({ antecedents }) => antecedents).length;
    progress.advance();
    return resolved;
  }

  async function* resolveAll(): AsyncGenerator<Document> {
    for await (const document of readCorpus(input, reading)) yield await resolveOne(document);
  }

  if (output === undefined) for await (const document of readCorpus(input, reading)) await resolveOne(document);
  else await writeCorpus(output, resolveAll(), { format: to, reporter });
  progress.finish();
  reporter.info(summary(result));
  return result;
}

function refuseExisting({ entities, sentences, file }: Document): void {
  if (entities.length === 0) return;
  throw new AntecedeError('EXISTING_ANNOTATION', 'the file already has coreference', {
    file,
    line: sentences[entities[0].mentions[0].head.sentence].line,
    hint: 'add --existing replace to discard it',
  });
}

async function warnUnlessEnglish({ sentences, file }: Document, reporter: Reporter): Promise<void> {
  let sample = '';
  for (const sentence of sentences) {
    if (sample.length > LANGUAGE_SAMPLE) break;
    sample += `${sentenceText(sentence)}\n`;
  }
  const language = await detectLanguage(sample);
  if (!language || language === 'en') return;
  reporter.warn(located({ file }, `the text seems to be in "${language}", but only English pronouns are resolved`));
}

function summary({ documents, entities, mentions, linkedPronouns }: ResolveResult): string {
  const chains = `${counted(mentions, 'mention')} in ${counted(entities, 'entity', 'entities')}`;
  return `linked ${counted(linkedPronouns, 'pronoun')} in ${counted(documents, 'document')}: ${chains}`;
}
