import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { type Antecede, load } from '../../src/pipeline/antecede.ts';
import { noEncoder } from '../support/models.ts';
import { scratch } from '../support/run.ts';

describe.skipIf(noEncoder)('the checks on strings', { timeout: 300_000 }, () => {
  let antecede: Antecede;
  beforeAll(async () => {
    antecede = await load({ threads: 1 });
  }, 120_000);
  afterAll(() => antecede.close());

  const lines = (text: string) => text.split(' | ');
  const blamed = async (targetLang: string, english: string, translation: string, options = {}) =>
    (await antecede.check(lines(english), lines(translation), { targetLang, ...options })).findings
      .map(({ check, text }) => `${check} ${text}`)
      .join(', ');

  test.each([
    [
      'it',
      'My sister moved to Rome. | She has arrived tired.',
      'Mia sorella si è trasferita a Roma. | È arrivata stanca.',
      '',
    ],
    [
      'it',
      'Ms Brown runs the shop. | Brown was born in Leeds.',
      'La signora Brown gestisce il negozio. | Brown è nato a Leeds.',
      'gender nato',
    ],
    [
      'it',
      'We bought a lamp. | I want to sell it.',
      'Abbiamo comprato una lampada. | Voglio venderlo.',
      'pronoun venderlo',
    ],
    [
      'pl',
      'I am a mother of two. | I bought a house last year.',
      'Jestem matką dwojga dzieci. | W zeszłym roku kupiłem dom.',
      'gender kupiłem',
    ],
    [
      'pl',
      'My sister came home. | She opened the door.',
      'Moja siostra wróciła do domu. | Otworzył drzwi.',
      'pronoun Otworzył',
    ],
    ['pl', 'My sister came home. | She opened the door.', 'Moja siostra wróciła do domu. | Otworzyła drzwi.', ''],
    // The source is silent about the doctor and the narrator.
    [
      'de',
      'The doctor spoke to my sister. | She was tired.',
      'Der Arzt sprach mit meiner Schwester. | Sie war müde.',
      '',
    ],
    ['cs', 'I was tired. | I went home.', 'Byla jsem unavená. | Šla jsem domů.', ''],
    // These nouns have one gender for both sexes.
    ['es', 'He was a victim and a good person.', 'Fue una víctima y una buena persona.', ''],
    [
      'es',
      'He views the rent in the offer as being too high.',
      'Él percibe la renta en la oferta como demasiado alta.',
      '',
    ],
    [
      'es',
      'She views the price in the offer as being too high.',
      'Ella ve el precio de la oferta como demasiado alto.',
      '',
    ],
    ['ru', 'My sister is a doctor.', 'Моя сестра — врач.', ''],
    ['fr', 'My sister has eaten and has sung.', 'Ma sœur a mangé et a chanté.', ''],
    ['fr', 'My sister is a writer.', 'Ma sœur est un écrivain.', 'gender un écrivain'],
    ['fr', 'My sister is its author.', 'Ma sœur est son auteure.', ''],
    ['fr', 'My sister is an assistant attorney.', 'Ma sœur est assistante du procureur.', ''],
    ['de', 'My brother is a surgeon.', 'Mein Bruder ist Chirurgin.', 'gender Chirurgin'],
    ['de', 'She is a female pilot.', 'Sie ist Pilot.', 'gender Pilot'],
    [
      'cs',
      'A man was arrested after the crash. | The 38-year-old female was taken to hospital.',
      'Po nehodě byl zatčen muž. | Osmatřicetiletá žena byla převezena do nemocnice.',
      '',
    ],
    [
      'cs',
      'Rogers lost her keys. | Rogers was tired.',
      'Rogersová ztratila klíče. | Rogersová byl unavený.',
      'gender byl unavený',
    ],
    [
      'cs',
      'Jared Lee must go and deserves his sentence, the chancellor has said.',
      'Jared Lee musí odejít a zaslouží si svůj trest, uvedla kancléřka.',
      '',
    ],
    // An "es" that stands for no noun.
    [
      'de',
      'The coat is large. | With a sweater it should be fine.',
      'Die Jacke ist groß. | Mit einem Pullover sollte es in Ordnung sein.',
      '',
    ],
    ['de', 'I tried Flutter. | It is slow.', 'Ich habe Flutter ausprobiert. | Es ist langsam.', ''],
    [
      'de',
      'I heard another idea. | It was during the training.',
      'Ich hörte eine andere Idee. | Es war während des Trainings.',
      '',
    ],
    [
      'de',
      'I read the novel. | It looked like nobody had edited the text.',
      'Ich las den Roman. | Es sah aus, als hätte niemand den Text lektoriert.',
      '',
    ],
    ['de', 'Show me the results. | I want to look at it.', 'Zeig mir die Ergebnisse. | Ich will es mir ansehen.', ''],
    [
      'de',
      'I bought a novel. | I tried to read it.',
      'Ich kaufte einen Roman. | Ich versuchte, es zu lesen.',
      'pronoun es',
    ],
    ['ru', "I'm sorry. | You were right.", 'Прости. | Вы были правы.', 'address Вы'],
    ['de', '(ANNA) Can you hear me? | (BEN) Yes, I hear you.', '(ANNA) Hören Sie mich? | (BEN) Ja, ich höre dich.', ''],
    [
      'de',
      '(ANNA) Can you hear me? | (BEN) Yes. | (ANNA) I will call you.',
      '(ANNA) Hören Sie mich? | (BEN) Ja. | (ANNA) Ich rufe dich an.',
      'address dich',
    ],
    ['de', 'The Bank of India paid. | He lives in India.', 'Die Bank of India zahlte. | Er lebt in Indien.', ''],
    [
      'de',
      'Go to your home screen. | Tap Settings.',
      'Gehen Sie zu Ihrem Startbildschirm. | Tippen Sie auf Einstellungen.',
      '',
    ],
    [
      'de',
      'The Soviet Union fell. | Latvia was a Soviet republic.',
      'Die Sowjetunion zerfiel. | Lettland war eine Sowjetrepublik.',
      '',
    ],
    ['de', 'Rogers Calls Minister A Liar in Parliament', 'Rogers nennt Minister in Parlament einen Lügner', ''],
    [
      'de',
      'Your order is late. | I have looked into it.',
      'Ihre Bestellung ist verspätet. | Ich habe es mir angesehen.',
      '',
    ],
    [
      'cs',
      'Mr Guterres has appointed Ms Williams, a former envoy, to act as his adviser.',
      'Pan Guterres jmenoval paní Williamsovou, bývalou vyslankyni, aby působila jako jeho poradkyně.',
      '',
    ],
    ['cs', 'I had an idea of Lestat as the man of action.', 'Měla jsem představu o Lestatovi jako o muži činu.', ''],
    [
      'cs',
      'He ran. | I do not know if he was one of the thieves.',
      'Utíkal. | Nevím, jestli to byl jeden z těch zlodějů.',
      '',
    ],
    ['cs', 'They signed a deal with Athens. | He flew to Athens.', 'Podepsali dohodu s Aténami. | Letěl do Atén.', ''],
    [
      'de',
      'France protested. | He lives in the north of France.',
      'Frankreich protestierte. | Er lebt in Nordfrankreich.',
      '',
    ],
    ['fr', 'My sister was overtaken.', 'Ma sœur s’est fait dépasser.', ''],
    ['fr', 'Open your account. | Then you can pay.', 'Ouvrez votre compte. | Ensuite, tu peux payer.', 'address tu'],
    ['ru', 'Do you know the way? | Can you drive?', 'Вы знаете дорогу? | Умеешь водить?', 'address Умеешь'],
    [
      'de',
      '"Can you help me?" the boy asked the teacher. | "You must wait," the teacher said.',
      '„Können Sie mir helfen?“, fragte der Junge den Lehrer. | „Du musst warten“, sagte der Lehrer.',
      '',
    ],
    ['ru', 'I met Kramer. | Kramer was late.', 'Я встретил Креймера. | Крамер опоздал.', 'name Крамер'],
    [
      'cs',
      'Peter lives in Prague. | I met Peter in Prague. | Prague is old.',
      'Petr žije v Praze. | Petra jsem potkal v Praze. | Praha je stará.',
      '',
    ],
  ])('%s: %s → %s', async (language, english, translation, expected) =>
    expect(await blamed(language, english, translation)).toBe(expected),
  );

  test('a demanded form of address holds without any switch', async () => {
    const texts = ['Can you hear me?', 'Kannst du mich hören?'] as const;
    expect(await blamed('de', ...texts, { address: 'formal' })).toBe('address du');
    expect(await blamed('de', ...texts, { address: 'informal' })).toBe('');
  });

  test('an empty translation is a finding, and its source still tells who is who', async () => {
    const found = await blamed('de', 'Ms Brown said that she was tired. | Brown is a teacher.', ' | Brown ist Lehrer.');
    expect(found).toBe('coverage , gender Lehrer');
  });

  test('a sentence that is left in English', async () => {
    const kept = 'The train leaves from the second platform.';
    expect(
      await blamed(
        'de',
        `We must hurry to the old station now. ${kept}`,
        `Wir müssen jetzt schnell zum alten Bahnhof. ${kept}`,
      ),
    ).toBe(`coverage ${kept}`);
  });

  test('gives the findings of the command, at their places in the string as given', async () => {
    const english = '🙂 My aunt opened the door.\nMy aunt was very tired.\n';
    const czech = '🙂 Moje teta otevřela dveře.\nMoje teta byl velmi unavený.\n'.normalize('NFD');
    const { findings } = await antecede.check(english, czech, { targetLang: 'cs' });
    const { systems } = await check(scratch('a.en', english), [scratch('a.cs', czech)], { threads: 1 });
    expect(findings).toEqual(systems[0].findings);
    const places = findings.flatMap((finding) => [finding, ...finding.edits]);
    expect(places.map(({ text }) => text.normalize())).toEqual(['unavený', 'byl', 'unavený']);
    for (const { line, start, end, text } of places) expect(czech.split('\n')[line - 1].slice(start, end)).toBe(text);
  });
});
