// Every option that names a file, by its name in the library. A test compares these with the command line's flags.

export const OUTPUT_OPTIONS: readonly string[] = [
  'output',
  'sourceOutput',
  'report',
  'changes',
  'spans',
  'trace',
  'nbestFile',
  'moses',
  'saveAligner',
  'saveSentenceAlignment',
];

/** These may also name the folder of a model. */
export const MODEL_OPTIONS: readonly string[] = [
  'model',
  'encoder',
  'alignerModel',
  'resolverModel',
  'parserModel',
  'from',
];

export const INPUT_OPTIONS: readonly string[] = [
  ...MODEL_OPTIONS,
  'alignment',
  'also',
  'baseline',
  'bitextSource',
  'bitextTarget',
  'compare',
  'conventions',
  'corrections',
  'decisions',
  'dev',
  'devSource',
  'devTarget',
  'docs',
  'documentMap',
  'gold',
  'goldAlignment',
  'goldHeads',
  'lexicon',
  'mono',
  'reference',
  'sentenceAlignment',
  'sourceDocs',
  'targetDocs',
  'trees',
];
