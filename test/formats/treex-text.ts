/** A made-up Treex file. A word is `form/tag`, and hangs on the sentence's first word. */
export interface Zone {
  words: string;
  /** The t-nodes, as made by `tNode`. */
  deep: string;
}

/** `id` is language, sentence and word, such as `en1w2`; any other id is a generated node. */
export function tNode(id: string, lemma: string, functor: string, content = '', children = '') {
  const source = /w\d+$/.test(id) ? `<a><lex.rf>a-${id}</lex.rf></a>` : '<is_generated>1</is_generated>';
  const own = `<ord>${id.at(-1)}</ord>\n  <t_lemma>${lemma}</t_lemma>\n  <functor>${functor}</functor>\n  ${source}`;
  return `<LM id="${id}">\n  ${children && `<children>${children}</children>`}${own}${content && `\n  ${content}`}\n</LM>\n`;
}

export const refers = (id: string, kind = 'text') => `<coref_${kind}.rf>${id}</coref_${kind}.rf>`;
export const aligned = (id: string) => `<alignment><counterpart.rf>${id}</counterpart.rf><type>int</type></alignment>`;

function zone(language: string, sentence: number, { words, deep }: Zone) {
  const [first, ...rest] = words.split(' ').map((word, position) => {
    const [form, tag] = word.split('/');
    return `<LM id="a-${language}${sentence}w${position + 1}"><form>${form}</form><tag>${tag}</tag><ord>${position + 1}</ord>`;
  });
  const tree = `${first}<children>${rest.map((word) => `${word}</LM>\n`).join('')}</children></LM>`;
  const trees = `<a_tree><children>${tree}</children></a_tree>\n<t_tree><children>${deep}</children></t_tree>`;
  return `<zone language="${language}"><trees>\n${trees}</trees></zone>\n`;
}

export function treexText(sentences: Record<string, Zone>[]) {
  const bundles = sentences.map((zones, index) => {
    const content = Object.entries(zones).map(([language, own]) => zone(language, index + 1, own));
    return `<LM id="s${index + 1}"><zones>\n${content.join('')}</zones></LM>\n`;
  });
  return `<?xml version="1.0"?>\n<treex_document>\n<bundles>\n${bundles.join('')}</bundles>\n</treex_document>\n`;
}

const VERB = 'VB-S---3P-AA---';

/** "Eva sings. She smiles.", and its Czech, in which the second subject is a zero. Only English has coreference. */
export const EVA = treexText([
  {
    en: { words: 'Eva/NNP sings/VBZ', deep: tNode('en1w2', 'sing', 'PRED', '', tNode('en1w1', 'Eva', 'ACT')) },
    cs: {
      words: `Eva/NNFS1-----A---- zpívá/${VERB}`,
      deep: tNode('cs1w2', 'zpívat', 'PRED', aligned('en1w2'), tNode('cs1w1', 'Eva', 'ACT', aligned('en1w1'))),
    },
  },
  {
    en: {
      words: 'She/PRP smiles/VBZ',
      deep: tNode('en2w2', 'smile', 'PRED', '', tNode('en2w1', '#PersPron', 'ACT', refers('en1w1', 'gram'))),
    },
    cs: {
      words: `Usmívá/${VERB} se/P7-X4----------`,
      deep: tNode(
        'cs2w1',
        'usmívat_se',
        'PRED',
        aligned('en2w2'),
        tNode('cs2z0', '#PersPron', 'ACT', aligned('en2w1')),
      ),
    },
  },
]);
