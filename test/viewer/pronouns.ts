import { corpusFile, lines } from '../report/texts.ts';
import { HOSTILE } from './browser.ts';

const ENGLISH = ['[a The lamp] fell .', '[a It] broke .', '[b The woman] came .', '[b She] laughed .'];
export const RIGHT = ['La lampe tomba .', 'Elle cassa .', 'La femme vint .', 'Elle rit .'];
export const WRONG = ['La lampe tomba .', `Il cassa . ${HOSTILE}`, 'La femme vint .', 'Il rit .'];

/** A source and two systems' translations, with the options that need no model. */
export async function lampStory(second = WRONG) {
  const links = lines('links', ['0-0 1-1 2-2 3-3', '0-0 1-1 2-2', '0-0 1-1 2-2 3-3', '0-0 1-1 2-2']);
  return {
    source: await corpusFile('en.conllu', 'en', { story: ENGLISH }),
    systems: [lines('right.fr', RIGHT), lines('=wrong.fr', second)],
    options: { sourceLang: 'en', targetLang: 'fr', tokenized: true, alignment: [links, links], resolver: 'rules' },
  };
}
