import { describe, expect, test } from 'vitest';
import { annotatedForms, itemMarkup, markedForms } from '../../src/pronouns/manual/markup.ts';
import { check, textOf } from './pair.ts';

describe("the examples of Guillou's paper", () => {
  test.each([
    [
      '[The dog/a]1 has a ball . | I can see/v [it/p]1 playing outside .',
      'Pes/a má míč . | Vidím/v PRONOUN/p hrát si venku .',
      'mascan.sg',
      'ho',
      'ji',
    ],
    [
      '[The cow/a]1 is in the field . | I can see/v [it/p]1 grazing .',
      'Kráva/a je na poli . | Vidím/v PRONOUN/p pást .',
      'fem.sg',
      'ji',
      'ho',
    ],
    [
      '[The car/a]1 is in the garage . | I will take/v [it/p]1 to work .',
      'Auto/a je v garáži . | Vezmu/v PRONOUN/p do práce .',
      'neut.sg',
      'ho',
      'ji',
    ],
  ])('%s', async (english, czech, tag, right, wrong) => {
    const good = await check(english, czech.replace('PRONOUN', right), 'cs');
    const bad = await check(english, czech.replace('PRONOUN', wrong), 'cs');
    expect([good.judgements[0].tag, good.verdicts, bad.verdicts]).toEqual([tag, 'agrees', 'disagrees']);
    expect(bad.repaired).toBe(good.repaired);
  });

  test('the U.S., from annotation to markup', async () => {
    const english = '[the u.s./a]1 , claiming some success in [its/p]1 trade diplomacy/d , ...';
    const { pair, judgements, verdicts, items } = await check(
      english,
      'usa/a , tvrdí někteří úspěchu ve své/p obchodní diplomacii/d , ...',
      'cs',
    );
    const source = 'the u.s.* , claiming some success in its(u.s.,usa).mascin.pl trade diplomacy , ...';
    const target = 'usa* , tvrdí někteří úspěchu ve své(its.mascin.pl) obchodní diplomacii , ...';
    expect(verdicts).toBe('agrees');
    expect(textOf(pair.source, annotatedForms(judgements))).toContain(' in its.mascin.pl trade ');
    expect([pair.source, pair.target].map((side) => textOf(side, markedForms(judgements)))).toEqual([source, target]);
    expect(itemMarkup(items[0])).toEqual({ source, target });
    const baseline = await check(english, 'usa/a , tvrdí někteří její/p obchodní úspěch v diplomacii/d , ...', 'cs');
    expect(baseline.verdicts).toBe('disagrees');
  });

  test('Mexico', async () => {
    const english =
      'he said [mexico/a]1 could be removed from the priority list because of [its/p]1 efforts/e to craft a new patent law .';
    const czech = (pronoun: string) =>
      `řekl , že mexiko/a by mohl být odvolán z prioritou seznam , protože ${pronoun}/p snahy/e podpořit nové patentový zákon .`;
    const [baseline, annotated] = [
      await check(english, czech('její'), 'cs'),
      await check(english, czech('jeho'), 'cs'),
    ];
    expect([baseline.judgements[0].tag, baseline.verdicts, annotated.verdicts]).toEqual([
      'neut.sg',
      'disagrees',
      'agrees',
    ]);
    expect(baseline.repaired).toBe(annotated.repaired);
  });

  test('the shakeout, whose pronoun is rightly dropped', async () => {
    const english =
      "this is [the worst/w shakeout/a]1 ever , and it/q could take years before/b [it/p]1 's/v over/o , ...";
    const czech = (pronoun: string) =>
      `je to nejhorší/w krize/a , a to/q může trvat roky , než/b je/v ${pronoun} pryč/o , ...`;
    const [baseline, annotated] = [await check(english, czech('to/p'), 'cs'), await check(english, czech(''), 'cs')];
    expect([baseline.judgements[0].tag, baseline.verdicts, annotated.verdicts]).toEqual([
      'fem.sg',
      'disagrees',
      'dropped',
    ]);
    expect(textOf(annotated.pair.target, markedForms(annotated.judgements))).toContain('než !! je pryč');
  });

  test('Taiwan', async () => {
    const { pair, judgements, verdicts } = await check(
      '[taiwan/a]1 has improved/i [its/p]1 standing/s by amending/m [its]1 trademark law/l and protecting [foreign movie producers/b]2 from showings/w of [their/q]2 films/f .',
      'tchaj-wan/a zlepšil/i svou/p reputaci/s , když pozměnil/m zákon/l o známkách a zavedl ochranu zahraničních filmových producentů/b proti promítání/w jejich/q filmů/f .',
      'cs',
    );
    expect(judgements.map(({ tag }) => tag)).toEqual(['mascin.sg', 'mascin.sg', 'mascan.pl']);
    expect(verdicts).toBe('agrees dropped agrees');
    expect(textOf(pair.target, markedForms(judgements))).toContain('pozměnil !! zákon');
  });
});
