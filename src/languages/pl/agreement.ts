import type { AgreementTable } from '../agreement-table.ts';

export const agreement: AgreementTable = {
  nouns: `el/elka ela/elki elem/elką or/orka ora/orki orem/orką er/erka erem/erką arz/arka arza/arki arzem/arką nt/ntka
    nta/ntki ntem/ntką ysta/ystka ista/istka istą/istką ystą/ystką nik/niczka nikiem/niczką acz/aczka aczem/aczką
    at/atka atem/atką af/afka poeta/poetka kolega/koleżanka szef/szefowa przyjaciel/przyjaciółka pan/pani pana/pani
    panem/panią`,
  determiners: 'ten/ta mój/moja nasz/nasza jeden/jedna jednym/jedną sam/sama',
  adjectives: 'y/a ki/ka gi/ga ni/nia ego/ej emu/ej ym/ą kim/ką pewien/pewna gotów/gotowa',
  verbs: `ł/ła łem/łam łeś/łaś łby/łaby łbym/łabym łbyś/łabyś ął/ęła ąłem/ęłam ąłeś/ęłaś szedł/szła szedłem/szłam
    szedłeś/szłaś mógł/mogła mógłby/mogłaby mógłbym/mogłabym niósł/niosła powinien/powinna powinienem/powinnam
    powinieneś/powinnaś`,
  pronouns: 'on/ona',
  names: { masculine: /(?:owi|[sc]ki(?:ego|emu|m)?)$/, feminine: /[sc]k(?:a|iej|ą)$/, afterConsonant: /(?:a|ie|em)$/ },
  masculineForWomen:
    /^(?:minist|premier|prezyden|prezes|dyrektor|profesor|doktor|inżynier|adwokat|sędzi|kanclerz|burmistrz|sekretarz|psycholog|kierownik|architekt|chirurg|kapitan|oficer|prokurator|naukow|człon)/,
  address: {
    informal: /^(?:ty|cię|ciebie|ci|tobie|tobą|twój|twoi(?:m|ch|mi)?|twoj(?:[aeą]|ego|ej|emu))$/,
    formal: /^(?:pan(?:[aiu]|em|ią)?|pańsk\p{L}+)$/u,
    informalVerbs: /(?:sz|ś|j)$/,
  },
  declensions: [
    "- a e i y u o ą ę em iem ie owi owie ów om ach ami ego emu m im 'a 'ego 'emu 'em 'owi",
    'i y a iego ego iemu emu im ym iej ej ą',
  ],
  alternations: 'k/c g/dz ch/sz r/rz t/c d/dz st/śc ł/l ek/k eł/ł eł/l iec/c x/ks',
};
