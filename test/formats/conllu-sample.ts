import { conlluText } from '../../src/formats/corpora/conllu/writer.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { SILENT } from '../../src/support/reporter.ts';
import { scratch } from '../support/run.ts';

/** Model-labelled, and made to hold one of everything. */
export const SAMPLE = `# newdoc id = d1
# global.Entity = eid-etype-head-other
# sent_id = s1
# text = Inés abrió un café ayer del puerto
1 Inés Inés PROPN _ _ 2 nsubj 2:nsubj Entity=(e1-person-1)
2 abrió abrir VERB _ Tense=Past 0 root 0:root _
3 un uno DET _ _ 4 det 4:det Entity=(e2[1/2]-place-2-note:a%2Db
4 café café NOUN _ _ 2 obj 2:obj Entity=e2[1/2])|Gloss=cafe
5 ayer ayer ADV _ _ 2 advmod 2:advmod _
6-7 del _ _ _ _ _ _ _ _
6 de de ADP _ _ 8 case 8:case Entity=(e2[2/2]-place-2-note:a%2Db
7 el el DET _ _ 8 det 8:det Bridge=e2<e3:part|Entity=(e3-place-2
8 puerto puerto NOUN _ _ 4 nmod 4:nmod Entity=e3)e2[2/2])

# sent_id = s2
# text = Prosperan juntos
0.1 _ _ PRON _ _ _ _ 1:nsubj Entity=(e4--1)|SplitAnte=e1<e4,e2<e4
1 Prosperan prosperar VERB _ _ 0 root 0:root _
2 juntos junto ADJ _ _ 1 xcomp 1:xcomp _

`.replace(/^\d.*$/gm, (line) => line.replaceAll(' ', '\t'));

export const read = (content, reporter = SILENT) =>
  collect(readCorpus(scratch('in.conllu', content), { format: 'conllu', reporter }));

export const written = async (documents) => (await collect(conlluText(documents, SILENT))).join('');

/** A new array of entities makes the writer spell them from the model. */
export const anew = (document) => ({ ...document, entities: [...document.entities] });
