import { describe, expect, it } from 'vitest';
import { projectPair } from '../../src/project/projection.ts';
import { learnConventions } from '../../src/project/refined/conventions.ts';
import { chainsIn, documentOf, pairOf } from './notation.ts';

function project(english: string, language: string, translation: string, alignment: string, settings = {}) {
  const projection = projectPair(
    pairOf(documentOf('en', english), documentOf(language, translation), alignment),
    settings,
  );
  return {
    ...projection,
    chains: chainsIn(projection.target),
    reasons: projection.outcomes.map(({ reason }) => reason),
  };
}

describe('spans without trees', () => {
  it.each([
    [
      'takes in an unaligned article',
      '[a Syria] is the key',
      'pt',
      'Hoje a Síria é a chave',
      '0-2 1-3 2-4 3-5',
      'a Síria',
    ],
    [
      'takes in a contracted preposition',
      'She sat in [a the garden] .',
      'de',
      'Sie saß im Garten .',
      '0-0 1-1 2-2 4-3 5-4',
      'im Garten',
    ],
    [
      'drops a stray link',
      '[a The old dog] sleeps in a box',
      'de',
      'Der alte Hund schläft in einer Kiste',
      '0-0 1-1 2-2 3-3 4-4 0-5 6-6',
      'Der alte Hund',
    ],
    [
      'trims punctuation',
      'I saw [a the dog] today',
      'de',
      'Heute sah ich den Hund .',
      '0-2 1-1 2-3 3-4 3-5 4-0',
      'den Hund',
    ],
    ['keeps a pronoun one word', '[a She] has left', 'de', 'Sie ist gegangen', '0-0 0-1 2-2', 'Sie'],
    ['projects into a language without lists', '[a The dog] barks', 'fi', 'Koira haukkuu', '1-0 2-1', 'Koira'],
  ])('%s', (_, english, language, translation, alignment, expected) => {
    expect(project(english, language, translation, alignment).chains).toEqual([[expected]]);
  });

  it('keeps nested mentions nested', () => {
    const { chains } = project('[a [b her] brother] came', 'fr', 'son frère est venu', '0-0 1-1 2-3');
    expect(chains).toEqual([['son'], ['son frère']]);
  });
});

describe('spans with trees', () => {
  it('takes the subtree of the head, without its preposition', () => {
    const german =
      'Er/PRON/2/nsubj spielt/VERB/0/root mit/ADP/7/case dem/DET/7/det sehr/ADV/6/advmod alten/ADJ/7/amod Hund/NOUN/2/obl';
    expect(project('He plays with [a the old dog]', 'de', german, '0-0 1-1 2-2 5-6').chains).toEqual([
      ['dem sehr alten Hund'],
    ]);
  });

  it('heads "společnost Burmah" by the noun that the translator added', () => {
    const czech = 'společnost/NOUN/3/nsubj Burmah/PROPN/1/nmod prohlásila/VERB/0/root';
    const { target, chains } = project('[a Burmah] announced', 'cs', czech, '0-1 1-2');
    expect(chains).toEqual([['společnost Burmah']]);
    expect(target.entities[0].mentions[0].head.form).toBe('společnost');
  });

  it('leaves the clause out of a predicate noun', () => {
    const german = 'Er/PRON/4/nsubj ist/AUX/4/cop ein/DET/4/det Arzt/NOUN/0/root ./PUNCT/4/punct';
    expect(project('He is [a a doctor] .', 'de', german, '0-0 1-1 3-3 4-4').chains).toEqual([['ein Arzt']]);
  });
});

describe('pronouns', () => {
  it('finds an unaligned pronoun in its clause', () => {
    const { chains, reasons } = project(
      '[a Anna] says that [a she] sees him',
      'de',
      'Anna sagt , dass sie ihn sieht',
      '0-0 1-1 2-3 4-6',
    );
    expect(chains).toEqual([['Anna', 'sie']]);
    expect(reasons).toEqual(['aligned', 'recovered']);
  });

  it.each([
    ['a verb', '[a He] denies everything', 'Niega todo', '0-0 1-0 2-1'],
    ['a verb that nothing else claims', '[a He] denies everything', 'Ahora niega todo', '0-1 2-2'],
    ['an article', '[a He] reads books', 'Lee los libros', '0-1 1-0 2-2'],
  ])('makes no mention of %s that a dropped pronoun is aligned to', (_, english, spanish, alignment) => {
    const { chains, reasons } = project(english, 'es', spanish, alignment, { dropped: 'omit' });
    expect(chains).toEqual([]);
    expect(reasons).toEqual(['dropped-subject']);
  });
});

describe('zeros', () => {
  const spanish = 'Ayer/ADV/3/advmod ha/AUX/3/aux llegado/VERB/0/root';

  it('makes an empty node under the verb for a dropped subject', () => {
    const { target, reasons } = project('[a She] has arrived', 'es', spanish, '1-1 2-2');
    expect(reasons).toEqual(['zero-created']);
    expect(target.sentences[0].nodes.map(({ form, deps }) => `${form} ${deps}`)).toContain('_ 3:nsubj');
  });

  it.each([
    ['es', 'Era/AUX/3/cop un/DET/3/det niño/NOUN/0/root/Gender=Masc', '1-0 2-1 3-2', '_ Era un niño', undefined],
    [
      'es',
      'Ya/ADV/4/advmod lo/PRON/4/obj/PronType=Prs ha/AUX/4/aux/Person=3 visto/VERB/0/root/Gender=Masc',
      '1-2 3-3',
      'Ya _ lo ha visto',
      undefined,
    ],
    [
      'cs',
      'Byla/AUX/3/cop/Gender=Fem|VerbForm=Fin malé/ADJ/3/amod dítě/NOUN/0/root/Gender=Neut',
      '1-0 3-2',
      '_ Byla malé dítě',
      'Fem',
    ],
  ])('puts it beside its verb, with the gender that this shows: %s %s', (language, sentence, links, forms, gender) => {
    const english = '[a She/PRON/4/nsubj] was/AUX/4/cop a/DET/4/det child/NOUN/0/root';
    const { nodes } = project(english, language, sentence, links).target.sentences[0];
    expect(nodes.map(({ form }) => form).join(' ')).toBe(forms);
    expect(nodes.find(({ emptyOrd }) => emptyOrd).feats.match(/Gender=(\w+)/)?.[1]).toBe(gender);
  });

  it('makes none where the verb has a subject, in a language that keeps subjects, or when told not to', () => {
    expect(project('[a She] arrived', 'es', 'Todo/PRON/2/nsubj llegó/VERB/0/root', '1-1').reasons).not.toContain(
      'zero-created',
    );
    expect(project('[a She] arrived', 'de', 'Angekommen/VERB/0/root !/PUNCT/1/punct', '1-0').reasons).toEqual([
      'no-pronoun',
    ]);
    expect(project('[a She] has arrived', 'es', spanish, '1-1 2-2', { zeros: false }).reasons).toEqual([
      'dropped-subject',
    ]);
  });

  it('makes none under a verb of another person', () => {
    const verb = (person: number) => `Llegamos/VERB/0/root/Person=${person} ya/ADV/1/advmod`;
    expect(project('[a They] arrived', 'es', verb(3), '1-0').reasons).toEqual(['zero-created']);
    expect(project('[a They] arrived', 'es', verb(1), '1-0').reasons).toEqual(['dropped-subject']);
  });

  it.each(['She/PRON/2/nsubj came/VERB/0/root', 'She came'])('finds a source zero spelled out in "%s"', (english) => {
    const czech = documentOf('cs', '[a ∅/PRON/1/nsubj] Přišla/VERB/0/root');
    const { target, outcomes } = projectPair(pairOf(czech, documentOf('en', english), '0-1'));
    expect(chainsIn(target)).toEqual([['She']]);
    expect(outcomes[0].reason).toBe('zero-spelled-out');
  });
});

describe('dropped pronouns', () => {
  const zerosOf = ({ target }) =>
    target.sentences[0].nodes.filter(({ emptyOrd }) => emptyOrd).map(({ deps, feats }) => `${deps} ${feats}`);
  const parsed = 'Ayer/ADV/2/advmod llegó/VERB/0/root';

  it.each(['Ayer llegó', parsed])('become a zero, go on their verb, or are left out of "%s"', (spanish) => {
    const by = (dropped: string) => project('Yesterday [a she] arrived', 'es', spanish, '0-0 2-1', { dropped });
    expect(zerosOf(by('zero'))).toEqual(['2:nsubj Number=Sing|Person=3|PronType=Prs']);
    expect(by('host')).toMatchObject({ chains: [['llegó']], reasons: ['hosted'] });
    expect(by('omit')).toMatchObject({ chains: [], reasons: ['dropped-subject'] });
    expect([...zerosOf(by('host')), ...zerosOf(by('omit'))]).toEqual([]);
  });

  it.each(['Ayşe kitabını okudu', 'Ayşe/PROPN/3/nsubj kitabını/NOUN/3/obj okudu/VERB/0/root'])(
    'keep the possessor that is a suffix in "%s"',
    (turkish) => {
      const by = (dropped: string) =>
        project('[a Ayşe] read [a her] book', 'tr', turkish, '0-0 1-2 2-1 3-1', { dropped });
      expect(zerosOf(by('zero'))).toEqual([expect.stringMatching(/^2:nmod:poss .*Poss=Yes/)]);
      expect(by('host').chains).toEqual([['Ayşe', 'kitabını']]);
    },
  );

  it('leave a word to the mention that it is', () => {
    const { chains } = project('Ayşe read [b [a her] book]', 'tr', 'Ayşe kitabını okudu', '0-0 1-2 2-1 3-1', {
      dropped: 'host',
    });
    expect(chains).toEqual([['kitabını']]);
  });

  it('are never a particle or an ending', () => {
    const { chains } = project('[a She] sold [b it]', 'ja', '車 を 売っ た', '0-3 1-2 2-1', { dropped: 'omit' });
    expect(chains).toEqual([]);
  });
});

describe('conventions', () => {
  const learned = (line: string) => ({ conventions: learnConventions([documentOf('de', ...Array(4).fill(line))]) });
  const garden = ['She sat in [a the garden] .', 'de', 'Sie saß in dem Garten .', '0-0 1-1 2-2 3-3 4-4 5-5'] as const;

  it('take in prepositions where the annotated documents do', () => {
    expect(project(...garden).chains).toEqual([['dem Garten']]);
    expect(project(...garden, learned('Er spielt [a mit dem Hund] .')).chains).toEqual([['in dem Garten']]);
  });

  it('take in relative clauses where the annotated documents do', () => {
    const settings = learned('Er sieht [a den Hund , der bellt] .');
    const { chains } = project(
      '[a The man] who sings .',
      'de',
      'Der Mann , der singt .',
      '0-0 1-1 2-3 3-4 4-5',
      settings,
    );
    expect(chains).toEqual([['Der Mann , der singt']]);
  });
});

describe('a relative pronoun that only the translation has', () => {
  const german = ['Der Mann , der lacht', 'Das Buch , das ich las'];
  const chainsFrom = (first: string) => {
    const source = documentOf('en', first, '[b The book] I read');
    const pair = pairOf(source, documentOf('de', ...german), '0-0 1-1 2-3 3-4', '0-0 1-1 2-4 3-5');
    return chainsIn(projectPair(pair).target);
  };

  it('joins its antecedent where the source annotates relatives', () => {
    expect(chainsFrom('[a The man] [a who] laughs')).toContainEqual(['Das Buch', 'das']);
  });

  it('stays out where the source does not', () => {
    expect(chainsFrom('[a The man] who laughs')).toEqual([['Der Mann'], ['Das Buch']]);
  });
});
