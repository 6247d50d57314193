// The learned resolver from the words alone. RESOLVER_MODEL=large measures that one.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from '../src/commands/resolve.ts';
import { score } from '../src/commands/score.ts';
import { formatTable } from '../src/report/table.ts';
import { judgeCoreference } from '../test/support/coref-judge.ts';
import { data } from '../test/support/environment.ts';
import { wordsAlone } from '../test/support/words-alone.ts';
import { scratch } from './measure.ts';

const resolverModel = process.env.RESOLVER_MODEL;
const SETS: { name: string; language: string; scheme?: string }[] = [
  { name: 'corefud/en_gum-corefud-dev.conllu', language: 'en' },
  { name: 'projection/ted-en-de/source.conllu', language: 'en' },
  { name: 'corefud/es_ancora-corefud-dev.conllu', language: 'es' },
  { name: 'corefud/cs_pdtc-ud-train-ft.conllu', language: 'cs' },
  ...(resolverModel
    ? []
    : [
        { name: 'projection/ted-en-de/source.conllu', language: 'en', scheme: 'parcorfull' },
        { name: 'projection/news-en-de/gold.conllu', language: 'de' },
        { name: 'projection/news-en-de/gold.conllu', language: 'de', scheme: 'parcorfull' },
      ]),
];

/** Nothing was chosen by every second document. */
function setAside(file: string, name: string): string {
  const documents = readFileSync(file, 'utf8').split(/^(?=# newdoc)/m);
  writeFileSync(scratch(name), documents.filter((_, at) => at % 2 === 1).join(''));
  return scratch(name);
}

async function figuresOf(key: string, response: string, language: string): Promise<number[]> {
  if (language === 'en' || language === 'de') return Object.values(judgeCoreference(key, response, language));
  const { conll, metrics } = await score(key, response);
  return [conll, metrics.zero.f1];
}

const rows = [];
for (const { name, language, scheme } of SETS) {
  const [input, output] = [scratch('words.conllu'), scratch('resolved.conllu')];
  writeFileSync(input, wordsAlone(data(name)));
  await resolve(input, { output, resolverModel, scheme, threads: 1 });
  const aside = await figuresOf(setAside(data(name), 'key.conllu'), setAside(output, 'response.conllu'), language);
  rows.push([name, scheme ?? '', ...(await figuresOf(data(name), output, language)), ...aside]);
}
console.log(
  formatTable({
    title: 'English and German: exact spans, and pronoun links. Spanish and Czech: head match, and zeros',
    header: ['text', 'scheme', 'CoNLL F1', 'pronouns or zeros', 'set aside: CoNLL F1', 'pronouns or zeros'],
    rows,
  }),
);
