import { CASES, cellsByForm, paradigmCells, type Weights, weightOf } from '../morphology/inflection.ts';
import { byLongestEnding, type Clue, type NounGrammar } from '../morphology/noun-grammar.ts';
import { WORD_KINDS, type WordKind } from '../morphology/tags.ts';
import { type EndingStatistics, loadCzechEndings } from './endings.ts';
import { czechVocabulary } from './vocabulary.ts';

const ADJECTIVE_ENDINGS = cellsByForm({
  'MI.sg.nom,voc I.sg.acc': 'ý ův',
  'F.sg.nom,voc N.pl.nom,acc': 'á',
  'N.sg.nom,acc F.sg.gen,dat,loc IF.pl.nom,acc M.pl.acc': 'é',
  'F.sg.acc,ins': 'ou',
  'MIN.sg.gen M.sg.acc': 'ého ího',
  'MIN.sg.dat': 'ému ímu',
  'MIN.sg.loc': 'ém',
  'MIN.sg.ins *.pl.dat': 'ým',
  'MIN.sg.loc,ins *.pl.dat': 'ím',
  '*.pl.gen,loc': 'ých ích',
  '*.pl.ins': 'ými ími ýma',
  '*.*.nom,voc IFN.sg.acc F.sg *.pl.acc': 'í',
  'M.pl.nom,voc': 'ští čtí',
});

const DETERMINERS = cellsByForm({
  'MI.sg.nom I.sg.acc': 'ten tento tenhle onen jeden můj tvůj svůj náš váš',
  'F.sg.nom N.pl.nom,acc': 'ta tato tahle jedna',
  'N.sg.nom,acc': 'toto tohle jedno',
  'F.sg.acc': 'tu tuto tuhle jednu svoji moji naši vaši',
  'F.sg.gen,dat,loc': 'té této téhle jedné',
  'F.sg.gen,dat,loc,ins': 'naší vaší mojí svojí',
  'F.sg.ins': 'tou touto touhle',
  'F.sg.acc,ins': 'svou mou tvou',
  'F.sg.nom N.sg.nom,acc *.pl.acc IFN.pl.nom': 'moje tvoje svoje naše vaše',
  'N.sg.nom,acc F.sg.gen,dat,loc IF.pl.nom,acc M.pl.acc': 'své mé tvé',
  'MIN.sg.gen M.sg.acc': 'toho tohoto jednoho našeho vašeho',
  'MIN.sg.dat': 'tomu tomuto jednomu našemu vašemu',
  'MIN.sg.loc': 'tom tomto tomhle jednom našem vašem',
  'MIN.sg.ins': 'tím tímto jedním naším vaším',
  'M.pl.nom': 'ti tito tihle všichni',
  'IF.pl.nom,acc M.pl.acc': 'ty tyto tyhle všechny',
  'MI.pl.nom,acc': 'dva oba',
  'FN.pl.nom,acc': 'dvě obě',
  '*.pl.nom,acc': 'tři čtyři',
  '*.pl.gen,loc': 'těch těchto všech dvou obou třech tří čtyř našich vašich',
  '*.pl.dat': 'těm těmto všem našim',
  '*.pl.ins': 'těmi těmito všemi dvěma oběma třemi našimi',
  '*.pl.gen': 'pět šest sedm osm devět deset dvacet třicet sto tisíc několik pár',
  '*.*.gen': 'mnoho hodně málo tolik kolik',
  '*': 'jeho jejich',
});

const PREPOSITIONS = cellsByForm({
  '*.*.gen': 'bez beze do od ode u z ze během kolem okolo kromě místo podle dle vedle včetně uprostřed',
  '*.*.dat': 'k ke ku proti kvůli díky vůči naproti navzdory',
  '*.*.acc': 'pro přes skrz mimo',
  '*.*.loc': 'při po',
  '*.*.ins': 's',
  '*.*.acc,loc': 'na o v ve',
  '*.*.acc,ins': 'nad pod před mezi',
  '*.*.acc,ins,gen': 'za',
});

/** A relative pronoun has its noun's gender and number, in a case of its own. */
const RELATIVES = cellsByForm({
  'MI.sg': 'který jenž',
  'F.sg N.pl': 'která',
  'F.sg': 'kterou',
  'MIN.sg': 'kterého kterému kterém jehož němž',
  'N.sg F.sg *.pl': 'které',
  'M.pl': 'kteří',
  '*.pl': 'kterých kterými jejichž nichž',
});

/** The subjects that a past or passive participle allows, by its last letter. */
const PARTICIPLE_ENDINGS = cellsByForm({
  'MI.sg.nom': 'l n t',
  'F.sg.nom N.pl.nom': 'a',
  'N.sg.nom': 'o',
  'M.pl.nom': 'i',
  'IFN.pl.nom': 'y',
});

export function participleSubjects(form: string): Weights | undefined {
  return PARTICIPLE_ENDINGS.get(form.slice(-1));
}

export function isCzechPreposition(form: string): boolean {
  return PREPOSITIONS.has(form);
}

/** Undefined for a word that is no preposition. */
export function casesGovernedBy(form: string): string[] | undefined {
  const cells = PREPOSITIONS.get(form);
  return cells && CASES.filter((name) => weightOf(cells, (cell) => cell.case === name) > 0);
}

const MOST_MODIFIERS = 4;
const DOUBTS = { agreement: 0.02, preposition: 0.03, relative: 0.2, verb: 0.25, position: 0.3, bare: 0.05 };
/** The endings were counted mostly in laws and technical prose, which speak of people less than other texts do. */
const ANIMACY_CLUE: Clue = { cells: paradigmCells('M'), doubt: 0.6 };
const NAME_CLUES: readonly Clue[] = [
  { cells: paradigmCells('*.sg'), doubt: 0.3 },
  { cells: paradigmCells('M'), doubt: 0.25 },
];
const WITHOUT_PREPOSITION = paradigmCells('*.*.nom,gen,dat,acc,voc,ins');

export async function morphology(): Promise<NounGrammar> {
  const endings = await loadCzechEndings();
  const vocabulary = czechVocabulary();
  return {
    prior: paradigmCells('*'),
    epicenes: /^(?:osob|oběť|obět|hvězd|celebrit|postav|stráž|člověk|host|sirot|anděl)/,
    declinesNames: true,
    listed: (form) => vocabulary.get(form),
    guessed: endings.inflections,
    kindProbability: (form, kind) => endings.kinds(form)[WORD_KINDS.indexOf(kind)],
    clues(forms, position) {
      const at = (offset: number): string => forms[position + offset]?.toLowerCase() ?? '';
      const isName = /^\p{Lu}\p{Ll}/u.test(forms[position]) && /[\p{L},]/u.test(at(-1));
      return [...cluesBefore(endings, at), ...cluesAfter(endings, at), ...(isName ? NAME_CLUES : [ANIMACY_CLUE])];
    },
  };
}

function isProbably(endings: EndingStatistics, form: string, kind: WordKind): boolean {
  return /\p{L}/u.test(form) && endings.kinds(form)[WORD_KINDS.indexOf(kind)] > 0.5;
}

function cluesBefore(endings: EndingStatistics, at: (offset: number) => string): Clue[] {
  const clues: Clue[] = [];
  let offset = -1;
  for (; offset >= -MOST_MODIFIERS; offset--) {
    const form = at(offset);
    const adjective = isProbably(endings, form, 'adjective') ? byLongestEnding(ADJECTIVE_ENDINGS, form) : undefined;
    const cells = DETERMINERS.get(form) ?? adjective;
    if (!cells) break;
    clues.push({ cells, doubt: DOUBTS.agreement });
  }
  const governed = PREPOSITIONS.get(at(offset));
  if (governed) return [...clues, { cells: governed, doubt: DOUBTS.preposition }];
  const afterNoun = isProbably(endings, at(offset), 'noun');
  clues.push({ cells: paradigmCells(afterNoun ? '*.*.gen' : '*.*.nom,acc,ins'), doubt: DOUBTS.position });
  return [...clues, { cells: WITHOUT_PREPOSITION, doubt: DOUBTS.bare }];
}

function cluesAfter(endings: EndingStatistics, at: (offset: number) => string): Clue[] {
  const relative = at(1) === ',' ? RELATIVES.get(at(PREPOSITIONS.has(at(2)) ? 3 : 2)) : undefined;
  if (relative) return [{ cells: relative, doubt: DOUBTS.relative }];
  const verb = at(['se', 'si', 'by'].includes(at(1)) ? 2 : 1);
  const subjects = isProbably(endings, verb, 'past') ? participleSubjects(verb) : undefined;
  return subjects ? [{ cells: subjects, doubt: DOUBTS.verb }] : [];
}
