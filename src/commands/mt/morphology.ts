import { readLexicon } from '../../formats/lexicon/sources.ts';
import { languagesWith } from '../../languages/folders.ts';
import { hasBuiltInMorphology, loadMorphology, type Morphology } from '../../languages/morphology/morphology.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import type { TextSettings } from '../../translate/model.ts';

/** What gives the gender and number of translated antecedents. Refuses languages for which nothing does. */
export async function openMorphology(
  { sourceLanguage = 'en', targetLanguage: language }: Omit<TextSettings, 'tokenized'>,
  { lexicon = [], reporter }: { lexicon?: readonly string[]; reporter?: Reporter },
): Promise<Morphology> {
  if (sourceLanguage !== 'en') {
    throw new AntecedeError(
      'UNSUPPORTED',
      `only English pronouns are annotated, but the source is in "${sourceLanguage}"`,
      {
        hint: "if it is English, give { sourceLang: 'en' }",
      },
    );
  }
  if (language === undefined || (lexicon.length === 0 && !hasBuiltInMorphology(language))) {
    const cause = language
      ? `the genders of nouns in "${language}" are not built in`
      : 'the target language is not known';
    throw new AntecedeError('UNSUPPORTED', cause, {
      hint: `give { targetLang }; other languages than ${languagesWith('morphology').join(', ')} need { lexicon } too`,
    });
  }
  return loadMorphology(language, await readLexicon(lexicon, { language, reporter }));
}
