import { addEnhancedDependencies } from '../../../document/enhanced.ts';
import type { Document } from '../../../document/model.ts';
import { hasEmptyNodes } from '../annotation/empty-nodes.ts';
import { isStandard } from '../conllu/fields.ts';

/** What holds for a corpus as a whole. */
interface Survey {
  hasEmptyNodes: boolean;
  declarations: Set<string | undefined>;
}

/** In these formats an empty node may turn up in any document, and no word has DEPS. */
const SPORADIC_ZEROS = ['brat', 'webanno', 'jsonlines', 'jsonlines-predicted', 'crac'];

/**
 * Two rules of CorefUD bind a whole file: one empty node obliges every word to have DEPS, and `global.Entity` may
 * never change. Where the first document leaves either open, `reread` is called to look through the others.
 */
export async function* asOneCorefUDFile(
  documents: AsyncIterable<Document>,
  format: string,
  reread: () => AsyncIterable<Document>,
): AsyncGenerator<Document> {
  let survey: Survey | undefined;
  for await (const document of documents) {
    const { conllu } = document;
    const isOpen = conllu ? !isStandard(conllu.fields) : format === 'conllu' || SPORADIC_ZEROS.includes(format);
    survey ??= await surveyOf(isOpen ? reread() : []);
    if (!conllu && survey.hasEmptyNodes) addEnhancedDependencies(document);
    // With a new array, the writer no longer repeats the lines that were read.
    yield survey.declarations.size > 1 ? { ...document, entities: [...document.entities] } : document;
  }
}

async function surveyOf(documents: AsyncIterable<Document> | readonly Document[]): Promise<Survey> {
  const survey: Survey = { hasEmptyNodes: false, declarations: new Set() };
  for await (const document of documents) {
    survey.hasEmptyNodes ||= hasEmptyNodes(document);
    if (document.entities.length > 0) survey.declarations.add(document.conllu?.fields.join('-'));
  }
  return survey;
}
