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

function hasRoot(start: string, name: RegExp): boolean {
  return start.trimStart().startsWith('<') && name.test(/<\w+/.exec(start)?.[0] ?? '');
}

/** The formats whose code is loaded only when a file needs it. */
export const LAZY_FORMATS: readonly Format[] = [
  {
    name: 'treex',
    extensions: ['.treex'],
    recognizes: (start) => hasRoot(start, /treex_document/),
    read: reader(async () => (await import('./treex/reader.ts')).readTreex),
    write: writer(async () => (await import('./treex/writer.ts')).writeTreex),
  },
  {
    name: 'pml',
    extensions: ['.t'],
    recognizes: (start) => hasRoot(start, /[tamw]data/),
    read: reader(async () => (await import('./pml/reader.ts')).readPml),
  },
];
