import { describe, expect, test } from 'vitest';
import { findPronouns } from '../../src/pronouns/source/pronouns.ts';
import { check, pairOf } from './pair.ts';

describe('which pronouns have which antecedents', () => {
  const headsIn = (english: string) =>
    findPronouns(pairOf(english, english, 'en').source).map(({ word, entity, antecedents }) =>
      entity ? `${word.form}:${antecedents[0]?.heads.map(({ form }) => form).join('+')}` : word.form,
    );

  test.each([
    ['[The lamp]1 , [which]1 fell , broke . | [It]1 lost [its]1 shade .', ['It:lamp', 'its:lamp']],
    ['It is raining , and I like you .', ['It']],
    ['[We have lost the game]1 . | [It]1 hurts .', ['It']],
    ['[The king of Spain and the queen]1 came . | [They]1 left .', ['They:king+queen']],
    ['[The kings of Spain and France]1 came . | [They]1 left .', ['They:kings']],
    ['In [her]1 speech , [the mayor]1 praised [herself]1 .', ['her:mayor', 'herself:mayor']],
  ])('%s', (english, expected) => expect(headsIn(english)).toEqual(expected));
});

/** The English, the translation, the verdicts, and the repaired last sentence if it changes. */
type Example = [string, string, string, string?];

function examples(language: string, rows: Example[]) {
  test.each(rows)('%s → %s', async (english, translation, verdicts, repaired) => {
    const result = await check(english, translation, language);
    const last = (text: string) => text.split(' | ').at(-1);
    expect([result.verdicts, last(result.repaired)]).toEqual([
      verdicts,
      repaired ?? last(translation.replace(/\/\w/g, '')),
    ]);
  });
}

describe('German', () => {
  const table = '[The table/a]1 is old . | ';
  const tisch = 'Der Tisch/a ist alt . | ';
  examples('de', [
    [`${table}[It]1 wobbles .`, `${tisch}Sie wackelt .`, 'disagrees', 'Er wackelt .'],
    [`${table}[It]1 wobbles .`, `${tisch}ES WACKELT .`, 'disagrees', 'ER WACKELT .'],
    [`${table}[It]1 wobbles .`, 'Die Tisch/a ist alt . | Er wackelt .', 'agrees'],
    [`${table}I sold [it]1 .`, `${tisch}Ich habe es verkauft .`, 'disagrees', 'Ich habe ihn verkauft .'],
    [`${table}I like [it]1 .`, `${tisch}Mir gefällt sie .`, 'disagrees', 'Mir gefällt er .'],
    [`${table}You can have [it]1 .`, `${tisch}Sie können ihn haben .`, 'agrees'],
    [`${table}[It]1 wobbles .`, `${tisch}Die wackelt .`, 'disagrees', 'Der wackelt .'],
    [`${table}[It]1 is a gift .`, `${tisch}Es ist ein Geschenk .`, 'other'],
    [`${table}I work/w with [it/p]1 .`, `${tisch}Ich arbeite/w damit/p .`, 'other'],
    [`${table}[Its]1 legs are thin .`, `${tisch}Ihre Beine sind dünn .`, 'disagrees', 'Seine Beine sind dünn .'],
    ['[The lamp/a]1 is old . | [It]1 flickers .', 'Die Lampe/a ist alt . | Sie flackern .', 'disagrees'],
    ['[The girl/a]1 sings . | [She]1 is happy .', 'Das Mädchen/a singt . | Sie ist froh .', 'agrees'],
    ['[The girl/a]1 sings . | [She]1 is happy .', 'Das Mädchen/a singt . | Es ist froh .', 'agrees'],
    [`${table}She/p wants to sell [it/q]1 .`, `${tisch}Ihn/p will sie/q verkaufen .`, 'agrees'],
    ['[The team/a]1 won . | [They]1 are happy .', 'Das Team/a gewann . | Sie sind froh .', 'agrees'],
    [`${table}[It]1 wobbles .`, tisch, 'unknown'],
  ]);
});

describe('French', () => {
  const cars = '[The cars/a]1 are here . | ';
  const voitures = 'Les voitures/a sont là . | ';
  examples('fr', [
    [`${cars}[They]1 are washed .`, `${voitures}Ils sont lavés .`, 'disagrees', 'Elles sont lavées .'],
    [`${cars}[They]1 are new .`, `${voitures}Ils sont neufs .`, 'disagrees'],
    [`${cars}[They]1 are new .`, `${voitures}Ils sont neuves .`, 'disagrees', 'Elles sont neuves .'],
    [`${cars}I bought [them]1 .`, `${voitures}Je les ai achetés .`, 'disagrees', 'Je les ai achetées .'],
    [
      `${cars}[Their]1 colour is odd .`,
      `${voitures}Sa couleur est bizarre .`,
      'disagrees',
      'Leur couleur est bizarre .',
    ],
    ['[The man/a]1 washes [his]1 car/b .', "L' homme/a lave sa voiture/b .", 'agrees'],
    [
      '[The house/a]1 is old . | I sell [it]1 .',
      'La maison/a est vieille . | Je le vends .',
      'disagrees',
      'Je la vends .',
    ],
    ['[The house/a]1 is old . | [It]1 is a ruin .', "La maison/a est vieille . | C' est une ruine .", 'other'],
    [
      '[The table/a and the bed/b]1 are here . | [They]1 creak .',
      'La table/a et le lit/b sont là . | Elles grincent .',
      'disagrees',
      'Ils grincent .',
    ],
  ]);
});

describe('Czech', () => {
  const book = 'I found [a book/a]1 . | ';
  const knihu = 'Našel jsem starou knihu/a . | ';
  examples('cs', [
    [`${book}[It]1 lay/v on the floor .`, `${knihu}Ležela/v na podlaze .`, 'dropped'],
    [`${book}[It]1 lay/v on the floor .`, `${knihu}Ležel/v na podlaze .`, 'disagrees', 'Ležela na podlaze .'],
    [`${book}[It]1 was/v new .`, `${knihu}Byl/v nový .`, 'disagrees', 'Byla nová .'],
    [`${book}[It]1 will/v help the poor .`, `${knihu}Bude/v podporovat chudé .`, 'dropped'],
    [`${book}[It]1 fell/v and vanished .`, `${knihu}Upadl/v a zmizel .`, 'disagrees'],
    [`${book}[It/p]1 was/v a gift .`, `${knihu}Byl/v to/p dárek .`, 'other'],
    [`${book}I spoke about [it/p]1 .`, `${knihu}Mluvil jsem o něm/p .`, 'disagrees', 'Mluvil jsem o ní .'],
    [
      `${book}I spoke of [its/p]1 author .`,
      `${knihu}Mluvil jsem o jeho/p novém autorovi .`,
      'disagrees',
      'Mluvil jsem o jejím novém autorovi .',
    ],
    ['[Anna/a]1 left . | [She]1 went/v home .', 'Anna/a odešla . | Šel/v domů .', 'disagrees', 'Šla domů .'],
    [
      '[Anna/a]1 left . | [She]1 sold/v the house/h .',
      'Anna/a odešla . | Prodal/v dům/h .',
      'disagrees',
      'Prodala dům .',
    ],
    ['[Anna/a]1 left . | [She]1 had/v a problem/h .', 'Anna/a odešla . | Nastal/v problém/h .', 'other'],
    ['[Peter/a]1 sold [his/p]1 dog .', 'Petr/a prodal svého/p psa .', 'agrees'],
    ['[Peter/a]1 left . | I saw [his/p]1 dog .', 'Petr/a odešel . | Viděl jsem svého/p psa .', 'disagrees'],
    ['[Peter/a]1 washed [himself/p]1 .', 'Petr/a se/p umyl .', 'agrees'],
  ]);
});

describe('the sex that the source states', () => {
  examples('de', [
    [
      '[My sister/a]1 left . | [She]1 works .',
      'Meine Schwester/a ging . | Er arbeitet .',
      'disagrees',
      'Sie arbeitet .',
    ],
    ['[The doctor/a]1 came . | [She]1 was tired .', 'Die Ärztin/a kam . | Sie war müde .', 'agrees'],
    ['[The hostage/a]1 came . | [He]1 was tired .', 'Die Geisel/a kam . | Sie war müde .', 'agrees'],
    ['[The cat/a]1 came . | [He]1 was tired .', 'Die Katze/a kam . | Sie war müde .', 'agrees'],
    ['[Everyone/a]1 knows that [they/p]1 must wait .', 'Jeder/a weiß , dass er/p warten muss .', 'agrees'],
  ]);

  test('outweighs a noun of the other sex, which must then change too', async () => {
    const { items, repaired } = await check(
      '[The doctor/a]1 came . | [She]1 was tired .',
      'Der Arzt/a kam . | Er war müde .',
      'de',
    );
    expect(repaired).toBe('Der Arzt kam . | Er war müde .');
    expect(items).toMatchObject([
      {
        verdict: 'disagrees',
        category: 'Accuracy/Mistranslation',
        reason: '"She" is female, but "Er" is masculine singular; "Arzt" is wrong too.',
        obstacle: '"Arzt" must change too',
        suggestion: { words: [{ from: 'Er', to: 'Sie' }], automatic: false },
      },
    ]);
  });
});

describe('Spanish', () => {
  const house = 'I bought [a house/a]1 . | ';
  const casa = 'Compré una casa/a . | ';
  examples('es', [
    [`${house}I do not like [it/p]1 .`, `${casa}No la/p quiero .`, 'agrees'],
    [`${house}I have sold [it/p]1 .`, `${casa}Lo/p he vendido .`, 'disagrees', 'La he vendido .'],
    [`${house}I want to paint [it/p]1 .`, `${casa}Quiero pintarlo/p .`, 'disagrees', 'Quiero pintarla .'],
    [`${house}I live in [it/p]1 .`, `${casa}Vivo en él/p .`, 'disagrees', 'Vivo en ella .'],
    [`${house}[It]1 is/v very old .`, `${casa}Es/v muy vieja .`, 'dropped'],
    [`${house}[It]1 is/v empty .`, `${casa}Está/v vacío .`, 'disagrees', 'Está vacía .'],
    [`${house}[It]1 is/v a gift .`, `${casa}Es/v un regalo .`, 'dropped'],
    [`${house}[Its/p]1 roof leaks .`, `${casa}Su/p tejado gotea .`, 'agrees'],
    [
      '[Ana/a]1 came . | [She/p]1 was tired .',
      'Ana/a vino . | Él/p estaba cansado .',
      'disagrees',
      'Ella estaba cansada .',
    ],
  ]);
});

describe('Russian', () => {
  const book = 'I found [a book/a]1 . | ';
  const knigu = 'Я нашёл эту книгу/a . | ';
  examples('ru', [
    [`${book}[It/p]1 lay on the floor .`, `${knigu}Она/p лежала на полу .`, 'agrees'],
    [`${book}[It/p]1 lay on the floor .`, `${knigu}Он/p лежал на полу .`, 'disagrees', 'Она лежала на полу .'],
    [`${book}[It/p]1 lay on the floor .`, `${knigu}Она/p лежал на полу .`, 'disagrees', 'Она лежала на полу .'],
    [`${book}[It/p]1 was new .`, `${knigu}Оно/p было новое .`, 'disagrees', 'Она была новая .'],
    [`${book}[It/p]1 fell and vanished .`, `${knigu}Он/p упал и пропал .`, 'disagrees'],
    [`${book}I spoke about [it/p]1 .`, `${knigu}Я говорил о нём/p .`, 'disagrees', 'Я говорил о ней .'],
    [`${book}[It/p]1 was a gift .`, `${knigu}Это/p был подарок .`, 'other'],
    ['[Ivan/a]1 left . | I went to [him/p]1 .', 'Иван/a ушёл . | Я пошёл к ней/p .', 'disagrees', 'Я пошёл к нему .'],
    ['[Anna/a]1 called . | [She/p]1 left .', 'Анна/a звонила . | Он/p ушёл .', 'disagrees', 'Она ушла .'],
  ]);
});

describe('Portuguese', () => {
  examples('pt', [
    [
      '[The house/a]1 is here . | [It/p]1 is new .',
      'A casa/a está aqui . | Ele/p é novo .',
      'disagrees',
      'Ela é nova .',
    ],
    [
      '[Ana/a]1 left . | [Her/p]1 car stayed .',
      'Ana/a saiu . | O carro dele/p ficou .',
      'disagrees',
      'O carro dela ficou .',
    ],
  ]);
});

test("a resolver's antecedent is not enforced where the pronoun fits another noun", async () => {
  const example = [
    '[The table/a]1 hit the lamp/b . | [It]1 broke .',
    'Der Tisch/a traf die Lampe/b . | Sie zerbrach .',
    'de',
  ] as const;
  expect((await check(...example)).repaired).toContain('Er zerbrach');
  expect((await check(...example, true)).repaired).toContain('Sie zerbrach');
});
