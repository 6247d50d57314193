import { isJson, jsonKeys } from '../segments/plain/structured-text.ts';
import { hasRoot } from '../segments/signs.ts';
import { suggestsCoreference } from './files/unread.ts';
import type { Format } from './format.ts';

type Writer = Required<Format>['write'];

function reader(load: () => Promise<Format['read']>): Format['read'] {
  return async function* (file, options, firstIndex) {
    yield* (await load())(file, options, firstIndex);
  };
}

function writer(load: () => Promise<Writer>): Writer {
  return async (file, documents, reporter) => (await load())(file, documents, reporter);
}

function isCorpusKey(key: string): boolean {
  return ['sentences', 'tokens', 'cased_words'].includes(key) || suggestsCoreference(key);
}

/** Its extension is also that of any table, so it stands after them in the registry. */
export const webanno: Format = {
  name: 'webanno',
  extensions: ['.tsv'],
  recognizes: (start) => /^\s*#FORMAT=WebAnno TSV/.test(start),
  read: reader(async () => (await import('./webanno/reader.ts')).readWebAnno),
  holds: ['coreference'],
  write: writer(async () => (await import('./webanno/writer.ts')).writeWebAnno),
};

/** The other formats whose code is loaded only when a file needs it. */
export const LAZY_FORMATS: readonly Format[] = [
  {
    name: 'treex',
    extensions: ['.treex'],
    recognizes: (start) => hasRoot(start, 'treex_document'),
    read: reader(async () => (await import('./treex/reader.ts')).readTreex),
    holds: ['coreference'],
    write: writer(async () => (await import('./treex/writer.ts')).writeTreex),
  },
  {
    name: 'pml',
    extensions: ['.t'],
    recognizes: (start) => hasRoot(start, 'tdata', 'adata', 'mdata', 'wdata'),
    read: reader(async () => (await import('./pml/reader.ts')).readPml),
  },
  {
    name: 'mmax2',
    extensions: ['.mmax'],
    recognizes: (start) => hasRoot(start, 'mmax_project'),
    read: reader(async () => (await import('./mmax2/reader.ts')).readMmax2),
  },
  {
    name: 'conll2012',
    extensions: ['.conll', '_conll', '.conll2012'],
    recognizes: (start) => /^# *begin document\b/im.test(start),
    read: reader(async () => (await import('./conll2012/reader.ts')).readConll2012),
    holds: ['coreference'],
    write: writer(async () => (await import('./conll2012/writer.ts')).writeConll2012),
  },
  {
    name: 'jsonlines',
    extensions: ['.jsonlines', '.jsonl', '.json'],
    recognizes: (start) => isJson(start) && jsonKeys(start).some(isCorpusKey),
    read: reader(async () => (await import('./jsonlines/reader.ts')).readJsonlines),
    holds: ['coreference'],
    write: writer(async () => (await import('./jsonlines/writer.ts')).writeJsonlines),
  },
  {
    name: 'jsonlines-predicted',
    extensions: ['.jsonlines', '.jsonl', '.json'],
    read: reader(async () => (await import('./jsonlines/reader.ts')).readPredictedJsonlines),
  },
  {
    name: 'crac',
    extensions: [],
    recognizes: (start) => !/\t/.test(start) && /\S\|\[(?:d\d+\.)?[ec]\d+[\], ]/.test(start),
    read: reader(async () => (await import('./crac/reader.ts')).readCracText),
  },
  {
    name: 'brat',
    extensions: ['.ann'],
    read: reader(async () => (await import('./brat/reader.ts')).readBrat),
    holds: ['coreference'],
    write: writer(async () => (await import('./brat/writer.ts')).writeBrat),
  },
  {
    name: 'ptb',
    extensions: ['.ptb', '.mrg'],
    recognizes: (start) => /^\s*(\*x\*|\(\s*(ROOT|TOP|S)?\s*\([A-Z][\w$=-]*\s+(\(|[^\s()]+\)))/.test(start),
    read: reader(async () => (await import('./ptb/reader.ts')).readPtb),
  },
  {
    name: 'bbn',
    extensions: ['.pron'],
    read: reader(async () => (await import('./bbn/reader.ts')).readBbn),
  },
];
