import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { scratch } from '../support/run.ts';

/**
 * Writes CoNLL-U from a short notation: each argument is a document, and each of its lines a sentence.
 * `[a the *king ]` is a mention of entity a with the head "king", `∅2:nsubj` an empty node with its DEPS,
 * and `her/PRON/Poss=Yes` a word with its tag and features.
 */
export function conlluOf(...documents: string[]) {
  const blocks = documents.flatMap((text, document) =>
    text
      .trim()
      .split('\n')
      .map((line, sentence) => [
        ...(sentence === 0 ? [`# newdoc id = d${document + 1}`, '# global.Entity = eid-etype-head-other'] : []),
        `# sent_id = d${document + 1}-s${sentence + 1}`,
        ...tokenLines(line.trim().split(/ +/), `d${document + 1}`),
      ]),
  );
  return blocks.map((lines) => `${lines.join('\n')}\n\n`).join('');
}

export const fileOf = (...documents: string[]) => scratch('corpus.conllu', conlluOf(...documents));

export async function documentOf(text: string, language?: string) {
  return (await collect(readCorpus(fileOf(text), { language })))[0];
}

function tokenLines(tokens: string[], prefix: string) {
  const nodes = [];
  const open = [];
  for (const token of tokens) {
    if (token.startsWith('[')) open.push({ id: prefix + token.slice(1), start: nodes.length });
    else if (token === ']') {
      const { id, start, head } = open.pop();
      const opening = `(${id}${head ? `--${head}` : ''}`;
      if (start === nodes.length - 1) nodes[start].brackets += `${opening})`;
      else {
        nodes[start].brackets = opening + nodes[start].brackets;
        nodes.at(-1).brackets += `${id})`;
      }
    } else {
      if (token.startsWith('*')) open.at(-1).head = nodes.length - open.at(-1).start + 1;
      nodes.push({ text: token.replace(/^\*/, ''), brackets: '' });
    }
  }
  let [ord, emptyOrd] = [0, 0];
  return nodes.map(({ text, brackets }) => {
    const misc = brackets ? `Entity=${brackets}` : '_';
    if (text.startsWith('∅')) return [`${ord}.${++emptyOrd}`, ...'_______', text.slice(1), misc].join('\t');
    emptyOrd = 0;
    const [form, upos = '_', feats = '_'] = text.split('/');
    return [++ord, form, '_', upos, '_', feats, '_', '_', '_', misc].join('\t');
  });
}
