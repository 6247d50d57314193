import fc from 'fast-check';
import { TEMPLATES } from './templates.ts';

export interface Mark {
  start: number;
  end: number;
  entity: string;
}

export interface Case {
  kind: string;
  isAside: boolean;
  language: string;
  text: string;
  marks: Mark[];
}

const some = (words: string, count: number) =>
  fc.shuffledSubarray(words.split(' '), { minLength: count, maxLength: count });

const SLOTS = fc.record({
  women: some('Ingrid Priya Lucia Beatrice Fatima Nora Olga Yuki Carmen Edith Amara Sofia Hannah Leila', 3),
  men: some('Viktor Rahul Mateo Samuel Omar Felix Igor Kenji Pablo Walter Kwame Hugo Daniel Tomas', 3),
  areWomen: fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()),
  surnames: some('Okafor Lindqvist Moreau Tanaka Whitfield Novak Alvarez Becker Rossi Donnelly Haddad Palmer', 2),
  jobs: some('plumber teacher clerk surgeon lawyer pilot baker journalist carpenter', 3),
  things: some('lamp camera ladder suitcase kettle guitar chair laptop mirror tent', 2),
  city: some('Madrid Oslo Toronto Nairobi Dublin Lyon Boston Sydney', 1),
  day: some('Monday Tuesday Wednesday Thursday Friday Saturday Sunday', 1),
});

function valuesOf({ women, men, areWomen, surnames, jobs, things, city, day }): Record<string, string> {
  const [A, B, C] = areWomen.map((isWoman, at) => (isWoman ? women : men)[at]);
  const [he, He, his] = areWomen[0] ? ['she', 'She', 'her'] : ['he', 'He', 'his'];
  const [[F, G], [M, N], [S, T], [job, job2, job3], [thing, thing2]] = [women, men, surnames, jobs, things];
  const forms = { 'A.he': he, 'A.He': He, 'A.his': his, 'S.upper': S.toUpperCase() };
  return { A, B, C, F, G, M, N, S, T, job, job2, job3, thing, thing2, city: city[0], day: day[0], ...forms };
}

function caseOf(template: string, values: Record<string, string>): Omit<Case, 'kind' | 'isAside'> {
  const [, language = 'en', body] = /^(?:([a-z]{2}): )?(.*)$/s.exec(template);
  const filled = body.replace(/\{(.+?)\}/g, (_, slot) => values[slot]);
  const plain = (marked: string) => marked.replace(/\[(.+?)\|.+?\]/g, '$1');
  const marks = [...filled.matchAll(/\[(.+?)\|(.+?)\]/g)].map(({ 1: words, 2: entity, index }) => {
    const start = plain(filled.slice(0, index)).length;
    return { start, end: start + words.length, entity };
  });
  return { language, text: plain(filled), marks };
}

const CASES_A_TEMPLATE = 4;

export function generatedCases(seed = 21): Case[] {
  return Object.entries(TEMPLATES).flatMap(([kind, { tuned, aside }], at) =>
    [...tuned, ...aside].flatMap((template, position) =>
      fc
        .sample(fc.noBias(SLOTS), { numRuns: CASES_A_TEMPLATE, seed: seed + 1000 * at + 50 * position })
        .map((slots) => ({ kind, isAside: position >= tuned.length, ...caseOf(template, valuesOf(slots)) })),
    ),
  );
}
