import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { detectLanguage, guessLanguage, normalizeLanguage } from '../../src/languages/detect.ts';
import { detokenize } from '../../src/text/detokenize.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { splitAtSpaces, splitWords } from '../../src/text/tokenize.ts';
import { data, noData } from '../support/environment.ts';

describe('words', () => {
  test.each([
    ['en', `"It's Mr. O'Neil's, I don't know."`, `" It 's Mr. O'Neil 's , I do n't know . "`],
    [
      'en',
      'U.S. firms paid $3,000.50 (see http://a.example/c?d=1).',
      'U.S. firms paid $ 3,000.50 ( see http://a.example/c?d=1 ) .',
    ],
    [
      'fr',
      "Qu'a-t-il dit aujourd'hui à l'homme d'Aix-en-Provence ?",
      "Qu' a -t -il dit aujourd'hui à l' homme d' Aix-en-Provence ?",
    ],
    ['de', '„Das sind z.B. 2,5 Mio. Euro“, sagte sie.', '„ Das sind z.B. 2,5 Mio. Euro “ , sagte sie .'],
    ['pt', 'Tornou-se porta-voz.', 'Tornou -se porta-voz .'],
    ['zh', '我喜欢猫，他也喜欢。', '我 喜欢 猫 ， 他 也 喜欢 。'],
    ['th', 'ฉันชอบกินข้าว', 'ฉัน ชอบ กิน ข้าว'],
  ])('%s: %s', (language, line, words) => {
    expect(splitWords(line, language)).toEqual(words.split(' '));
    expect(detokenize(words.split(' '), language)).toBe(line);
  });

  test('unusual spaces part raw words, but a no-break space stays inside a tokenized one', () => {
    expect(splitWords('a\u00A0b \u200Bc\u2028d\re')).toEqual(['a', 'b', 'c', 'd', 'e']);
    expect(splitAtSpaces(' 10\u00A0000  a\tb\u2028c ')).toEqual(['10\u00A0000', 'a', 'b', 'c']);
  });

  test.skipIf(noData).each(['en', 'cs'])("most of Moses's tokenized %s lines come back as written", (language) => {
    const [raw, tokenized] = ['raw', 'raw.tok'].map((name) =>
      readFileSync(data(`moses/${name}.${language}`), 'utf8')
        .trimEnd()
        .split('\n'),
    );
    const restored = tokenized.filter((line, at) => detokenize(line.split(' '), language) === raw[at]);
    expect(restored.length / raw.length).toBeGreaterThan(0.7);
  });
});

describe('sentences', () => {
  test.each([
    ['en', ['Dr. Lee left at 3.30 p.m. on Monday. ', '"Why?" she asked. ', 'He said: "No." ', '"Fine."']],
    ['de', ['Sie kam am 3. Mai. ', '„Warum?“ ', 'Niemand weiß es.']],
    [
      'en',
      [
        'It was built by Marsh.[2] ',
        'It opened in 1931.[3][4] ',
        'It fell.[citation needed] ',
        'Marsh wept.² ',
        'Ann left.3 ',
        'Why?',
      ],
    ],
    [
      'en',
      ['Moreno et al. [2011] agree, cf. Fig. 3 and Eq. 2 there. ', 'It is due to Weber et al. ', 'It is standard.'],
    ],
    ['en', ['"Why?" Mr. Lee asked. ', '"Stop!" I said. ', '"No!" ', 'Ann left the U.S. ', 'She saw (no joke!) Tom.']],
    [
      'de',
      ['Sie feiert ihr 100. Jubiläum. ', 'Er belegte Platz 3. ', 'Danach kam Ludwig II. ', 'Es war Montag, 3. Mai.'],
    ],
    [
      'ru',
      ['— Куда? — спросил он. ', 'В 1990 г. А. С. Петров жил на ул. Ленина. ', 'Это было в 1991 г. ', 'Он уехал.'],
    ],
    ['fr', ['« Pourquoi ? » demanda M. Roux. ', '« Je pars. » ', 'Il partit.']],
    ['zh', ['"我不想去。"她说。', '“明天呢？”他又问。', '“好。”', '她说：“走吧。”']],
    ['ja', ['「行きたくない。」と彼女は言った。', '本当?', '彼は黙った。']],
    ['en', ['MR. JONES: Good. ', 'MS. DIAZ: No.']],
    ['es', ['—¿Dónde estás? —preguntó Ana. ', '—Aquí.']],
    ['zh', ['他来了。', '“为什么？”', '没有人知道。']],
  ])('%s', (language, sentences) => {
    expect(splitSentences(sentences.join(''), { language })).toEqual(sentences);
  });

  test('the sentences of a line add up to it', () => {
    const line = fc.string({ unit: fc.constantFrom(...'aB .?"“)\u00A0。猫1'), maxLength: 40 });
    fc.assert(
      fc.property(line, fc.boolean(), (text, tokenized) => splitSentences(text, { tokenized }).join('') === text),
    );
  });
});

describe('languages', () => {
  test.each(['deu', 'ger', 'DE', 'de-AT', 'de_CH', 'German'])('%s is de', async (code) => {
    expect(await normalizeLanguage(code)).toBe('de');
  });

  test.each([
    ['en', 'The old woman opened the door and she saw that it was raining.'],
    ['cs', 'Stará žena otevřela dveře a viděla, že venku prší a že je zima.'],
    [
      'no',
      `Den gamle kvinnen åpnet døren og så at det hadde begynt å regne. Hun hadde ikke noen paraply, og derfor ble hun
      hjemme til etter middag. Barna hennes bor i forskjellige deler av landet, men de kommer på besøk hver sommer.
      Da pleier de å gå lange turer på fjellet, og om kvelden snakker de mye om hvordan det var å vokse opp her uten vei.`,
    ],
    ['zh', '老妇人打开了门，看见外面正在下雨。'],
    ['en', 'I saw Tom. Did you greet him?'],
    ['de', 'Tom traf Nora . Ihn mochte sie .'],
    ['it', 'Abbiamo comprato una lampada. È troppo luminosa.'],
    [undefined, 'Mae hen wlad fy nhadau yn annwyl i mi, gwlad beirdd a chantorion. '.repeat(5)],
    [undefined, 'ok'],
  ])('detects %s', async (language, text) => {
    expect(await detectLanguage(text)).toBe(language);
  });

  const GERMAN = 'Die alte Frau öffnete die Tür und sah, dass es draußen schon wieder regnete. '.repeat(4);
  test.each([
    ['short.it', 'La casa.', 'it'],
    ['news.en-es.es.gz', 'La casa.', 'es'],
    ['book.pt-BR.txt', 'La casa.', 'pt'],
    ['gl_ctg-ud-test.conllu', 'A casa é nova.', 'gl'],
    ['book_it.txt', 'La casa.', 'it'],
    ['it-was-late.txt', 'Es war spät geworden.', 'de'],
    ['output.mt', 'Es war spät geworden.', 'de'],
    ['pairs.fr.tsv', 'Es war spät geworden.', 'de'],
    ['mislabelled.en', GERMAN, 'de'],
  ])('weighs the name %s', async (file, text, language) => {
    expect(await guessLanguage(text, file)).toMatchObject({ language });
  });

  test('is in doubt only where a text is too short', async () => {
    expect((await guessLanguage('La casa.')).rivalLanguage).toBeDefined();
    expect((await guessLanguage(GERMAN)).rivalLanguage).toBeUndefined();
  });
});
