import { writeOutput } from '../../../support/output.ts';
import type { Format } from '../format.ts';
import { readConllu } from './reader.ts';
import { conlluText } from './writer.ts';

export const conllu: Format = {
  name: 'conllu',
  extensions: ['.conllu'],
  recognizes: (start) => /^#\s*(sent_id|newdoc|global\.Entity)\b|^1\t([^\t\n]*\t){8}[^\t\n]*$/m.test(start),
  read: readConllu,
  holds: ['coreference', 'trees'],
  write: (file, documents, reporter) => writeOutput(file, conlluText(documents, reporter)),
};
