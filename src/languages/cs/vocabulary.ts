import { append } from '../../support/collections.ts';
import { paradigmCells, type Weights } from '../morphology/inflection.ts';

interface Declension {
  gender: string;
  /** Of the singular, then the plural, in the order of `CASES` without the vocative. `0` is none; `/` parts variants. */
  endings: string;
  /** In the nominative singular; `pes:ps` also gives the stem, where it differs. */
  nouns: string;
}

/** Everyday nouns by the school grammar's models. The statistics of endings come from prose that has few of them. */
const DECLENSIONS: readonly Declension[] = [
  {
    gender: 'F',
    endings: 'a y ě u ě ou y 0 ám y ách ami',
    nouns: `kniha žena voda škola hlava ruka noha cesta vláda firma banka strana skupina rodina matka sestra dcera dívka
      holka kráva kočka ryba hra otázka chyba cena doba zpráva smlouva budova zahrada řeka hora lampa taška bota
      krabička mapa karta kamera továrna armáda válka myšlenka hudba fotka obrazovka deska stránka hodina minuta
      síla pravda láska káva polévka houba kytka květina rostlina tráva hvězda planeta buňka metoda studna střecha
      stěna podlaha postava osoba přihláška nabídka dohoda změna bomba raketa sklenka pohádka hračka tužka sada liga`,
  },
  {
    gender: 'F',
    endings: 'e e i i i í e í ím e ích emi',
    nouns: `ulice židle práce krabice sklenice lednice nemocnice krize růže košile situace policie energie teorie
      technologie stanice hranice ovce slepice opice televize duše naděje aplikace organizace komise unie investice`,
  },
  {
    gender: 'F',
    endings: '0 i/e i 0 i í i/e í em/ím i/e ech/ích mi/emi',
    nouns: 'věc noc myš postel tvář pomoc nemoc řeč smrt část oblast kost garáž kancelář laboratoř tramvaj láhev:láhv',
  },
  {
    gender: 'I',
    endings: '0 u u 0 u/ě em y ů ům y ech y',
    nouns: `hrad strom most vlak dopis telefon film tým klub zákon plán problém systém projekt program model obraz
      stůl:stol dům:dom vůz:voz byt hotel obchod trh stát svět rok zápas text příběh nápad návrh výsledek:výsledk
      dárek:dárk článek:článk zámek:zámk obrázek:obrázk mozek:mozk kabát klobouk batoh park autobus motor papír prsten
      hlas jazyk život úřad soud parlament výbor podnik produkt virus:vir účet:účt test sen:sn dort oběd les kostel
      írán irák egypt vietnam tchaj-wan pákistán afghánistán londýn berlín washington brusel`,
  },
  {
    gender: 'I',
    endings: '0 e i 0 i em e ů ům e ích i',
    nouns:
      'stroj pokoj počítač klíč míč nůž:nož konec:konc nástroj přístroj cíl zdroj čaj koš talíř polštář měsíc koláč',
  },
  {
    gender: 'M',
    endings: '0 a ovi/u a ovi/u em i/ové ů ům y ech y',
    nouns: `pes:ps pán syn bratr student prezident ministr doktor profesor autor kluk pták voják vlk medvěd had slon
      kamarád soused pacient zákazník úředník pracovník dělník politik manžel člověk tatínek:tatínk lev:lv
      klient agent asistent producent investor expert`,
  },
  {
    gender: 'M',
    endings: '0 e i/ovi e i/ovi em i/ové/é ů ům e ích i',
    nouns: `muž král lékař učitel ředitel hráč novinář řidič rodič otec:otc chlapec:chlapc vědec:vědc herec:herc přítel uživatel
      zaměstnanec:zaměstnanc poslanec:poslanc obyvatel kůň:kon`,
  },
  {
    gender: 'N',
    endings: 'o a u o u/ě em a 0 ům a ech y',
    nouns: `auto město slovo okno kolo jméno místo letadlo divadlo jídlo tělo světlo číslo právo pravidlo zrcadlo křeslo
      jablko pivo víno mléko jezero pero dílo video kino sedadlo vozidlo tričko ministerstvo družstvo`,
  },
  { gender: 'N', endings: 'e e i e i em e í ím e ích i', nouns: 'moře srdce pole slunce vejce' },
];

const IRREGULAR = {
  'M.sg.nom': 'táta předseda kolega starosta soudce policista',
  'M.pl.nom': 'lidé lidi přátelé',
  'I.sg.nom,acc': 'den týden kámen oheň',
  'I.pl': 'usa',
  'I.pl.nom,acc': 'peníze',
  'F.sg.nom,acc': 'loď zeď síť sůl píseň skříň zbraň',
  'F.pl.nom,acc': 'děti oči uši dveře noviny kalhoty brýle hodinky',
  'N.sg.nom,acc': 'dítě zvíře děvče kuře kotě štěně rajče muzeum centrum téma',
  'N.pl.nom,acc': 'zvířata děvčata data',
};

const CELLS = ['sg', 'pl'].flatMap((number) =>
  ['nom', 'gen', 'dat', 'acc', 'loc', 'ins'].map((name) => `${number}.${name}`),
);
/** How the end of a stem and the ending -ě are spelt together. */
const SOFTENED: Record<string, string> = {
  chě: 'še',
  kě: 'ce',
  hě: 'ze',
  gě: 'ze',
  rě: 'ře',
  lě: 'le',
  sě: 'se',
  zě: 'ze',
};

function formsOf(noun: string, endings: string): string[][] {
  const all = endings.split(' ');
  const [headword, stem = all[0] === '0' ? headword : headword.slice(0, -1)] = noun.split(':');
  const inflected = (ending: string): string => {
    if (ending === '0') return all[0] === '0' ? headword : stem;
    return (stem + ending).replace(/(?:ch|[khgrlsz])ě$/, (end) => SOFTENED[end]);
  };
  return all.map((variants) => variants.split('/').map(inflected));
}

/** The inflections of each form of the built-in nouns. */
export function czechVocabulary(): Map<string, Weights> {
  const notations = new Map<string, string[]>();
  for (const { gender, endings, nouns } of DECLENSIONS) {
    for (const noun of nouns.split(/\s+/)) {
      for (const [cell, forms] of formsOf(noun, endings).entries()) {
        for (const form of forms) append(notations, form, `${gender}.${CELLS[cell]}`);
      }
    }
  }
  for (const [notation, forms] of Object.entries(IRREGULAR)) {
    for (const form of forms.split(' ')) append(notations, form, notation);
  }
  return new Map([...notations].map(([form, groups]) => [form, paradigmCells(groups.join(' '))]));
}
