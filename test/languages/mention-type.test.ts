import { describe, expect, it } from 'vitest';
import { compareMentions, isZero, mentionsOf } from '../../src/document/coreference.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { mentionType } from '../../src/languages/classify-mention.ts';
import { withInferredHeads } from '../../src/languages/heads.ts';
import { documentOf } from '../score/notation.ts';
import { data, noData } from '../support/environment.ts';

/** Each mention's entity is named after its type. */
const TYPES = {
  pers: 'personal-pronoun',
  poss: 'possessive-pronoun',
  own: 'reflexive-possessive-pronoun',
  refl: 'reflexive-pronoun',
  dem: 'demonstrative-pronoun',
  zero: 'zero-subject',
  cor: 'non-finite-zero',
  rel: 'relative-pronoun',
  local: 'first-second-person-pronoun',
  name: 'named-entity',
  noun: 'nominal-group',
  other: 'other',
};

async function expectTypes(language, text) {
  const document = withInferredHeads(await documentOf(text, language));
  const found = mentionsOf(document)
    .sort(compareMentions)
    .map((mention) => mentionType(document, mention));
  expect(found).toEqual([...text.matchAll(/\[(\w+) /g)].map(([, label]) => TYPES[label]));
}

describe('mention types', () => {
  it('come from UD features', () =>
    expectTypes(
      undefined,
      `[pers w/PRON/Person=3|PronType=Prs ] [poss w/DET/Poss=Yes|PronType=Prs ] [refl w/PRON/PronType=Prs|Reflex=Yes ]
      [own w/DET/Poss=Yes|PronType=Prs|Reflex=Yes ] [dem w/DET/PronType=Dem ] [rel w/DET/PronType=Int,Rel ]
      [local w/PRON/Person=2|PronType=Prs|Reflex=Yes ] [local w/DET/Person[psor]=1|Poss=Yes|PronType=Prs ]
      [name w/PROPN ] [noun W/NOUN ] [other w/VERB ] [other w/PRON/PronType=Ind ]
      [zero ∅1:nsubj:pass ] w/VERB/VerbForm=Fin [other ∅1:obj ] [cor ∅2:nsubj ] w/VERB/VerbForm=Inf`,
    ));

  it('count the zero of a participle as non-finite, but not that of the Slavic past tense', () =>
    expectTypes(
      undefined,
      `[cor ∅1:nsubj ] using/VERB/Tense=Pres|VerbForm=Part
      [cor ∅1:nsubj ] based/VERB/Tense=Past|VerbForm=Part
      [zero ∅1:nsubj ] přišla/VERB/Tense=Past|VerbForm=Part|Voice=Act`,
    ));

  it.each([
    [
      'en',
      '[local I ] gave [pers her ] [noun the book ] [rel that ] [name Ann ] left in [poss her ] bag by [refl itself ]',
    ],
    ['en', '[dem That ] shows [other prices have risen ]\n[name Bob ] sells cats\n[noun Cats ] purr'],
    [
      'cs',
      '[name Petr ] [refl si ] vzal [own svou ] [noun knihu ] , o [rel které ] [pers mu ] [local nám ] [poss její ] otec [dem to ] řekl',
    ],
    [
      'de',
      '[noun Der Hund ] , [rel der ] [refl sich ] freut , mag [name Anna ] und [poss ihr ] Haus\n[dem Das ] sagt [pers er ] [local Ihnen ] gern',
    ],
    [
      'fr',
      '[name Marie ] [refl se ] demande si [noun le chat ] [rel qui ] [local nous ] suit aime [poss son ] lait\n[pers Il ] aime [dem cela ]',
    ],
    [
      'es',
      '[pers Ella ] [refl se ] llevó [noun el libro ] [rel que ] [name Juan ] [local me ] dio en [poss su ] casa por [dem eso ]',
    ],
    [
      'bg',
      '[pers Тя ] [refl се ] сети за [noun книгата ] , [rel която ] [name Иван ] [local ми ] даде , и за [own своя ] дом',
    ],
    ['ca', '[pers Ella ] [refl es ] mira [noun el llibre ] [rel que ] [name Joan ] [local em ] dona per [dem això ]'],
    [
      'da',
      '[pers Hun ] glæder [refl sig ] til [noun bogen ] , [rel som ] [name Peter ] gav [local mig ] i [own sit ] hus',
    ],
    ['et', '[pers Nad ] loevad [own oma ] kodus [noun raamatut ] , [rel mille ] [name Mari ] [local mulle ] andis'],
    [
      'hu',
      '[pers Ő ] olvassa [noun a könyvet ] , [rel amelyet ] [name Péter ] adott [local nekem ] , és [dem ezt ] tudja',
    ],
    [
      'no',
      '[pers Hun ] gleder [refl seg ] til [noun boka ] [rel som ] [name Kari ] gav [local meg ] i [poss hans ] hus',
    ],
    [
      'sk',
      '[name Peter ] [refl si ] vzal [own svoju ] [noun knihu ] , o [rel ktorej ] [pers mu ] povedal [local môj ] otec',
    ],
    [
      'sl',
      '[pers Ona ] [refl se ] veseli [noun knjige ] , [rel ki ] [local nam ] [pers jo ] prinaša [poss njegov ] oče',
    ],
    [
      'sv',
      '[pers Hon ] satte [refl sig ] med [noun boken ] [rel som ] [name Erik ] gav [local mig ] i [own sitt ] hus',
    ],
    [
      'pt',
      '[pers Ela ] [refl se ] lembra de [noun um livro ] [rel que ] [name João ] [local me ] deu em [poss sua ] casa por [dem isso ]',
    ],
    [
      'ru',
      '[pers Она ] взяла [refl себе ] [own свою ] [noun книгу ] , [rel которую ] [name Иван ] дал [local мне ] за [dem это ]',
    ],
  ])('come from the word lists of %s in unparsed text', expectTypes);

  it.skipIf(noData).each([
    ['en', 'en_parcorfull-corefud-train.conllu'],
    ['es', 'es_ancora-corefud-dev.conllu'],
    ['cs', 'cs_pdtc-ud-train-ft.conllu'],
  ])('from word lists mostly agree with those from the tags of %s', async (language, file) => {
    const agreements = [];
    for await (const document of readCorpus(data(`corefud/${file}`), { language })) {
      const overt = mentionsOf(document).filter((mention) => !isZero(mention));
      const tagged = overt.map((mention) => mentionType(document, mention));
      for (const { words } of document.sentences)
        for (const word of words) Object.assign(word, { upos: '_', feats: '_' });
      agreements.push(...overt.map((mention, index) => mentionType(document, mention) === tagged[index]));
    }
    expect(agreements.filter(Boolean).length / agreements.length).toBeGreaterThan(0.9);
  });
});
