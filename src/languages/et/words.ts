import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['mina ma', 'personal', 1, 'singular', 'subject'],
    ['mind mul(|le|t) minu(|l|le|lt|s|sse|st|ga|ta|ks)', 'personal', 1, 'singular'],
    ['meie me', 'personal', 1, 'plural', 'subject'],
    ['mei(d|l|le|lt|s|sse|st|ega|eta|ks)', 'personal', 1, 'plural'],
    ['sina sa', 'personal', 2, 'singular', 'subject'],
    ['sind sul(|le|t) sinu(|l|le|lt|s|sse|st|ga|ta|ks)', 'personal', 2, 'singular'],
    ['teie te', 'personal', 2, 'subject'],
    ['tei(d|l|le|lt|s|sse|st|ega|eta|ks)', 'personal', 2],
    ['tema ta', 'personal', 3, 'singular', 'subject'],
    ['teda tal(|le|t) tema(l|le|lt|s|sse|st|ga|ta|ks)', 'personal', 3, 'singular'],
    ['nemad nad', 'personal', 3, 'plural', 'subject'],
    ['nei(d|l|le|lt|s|sse|st|ks) nende(|l|le|lt|s|sse|st|ga|ta|ks)', 'personal', 3, 'plural'],
    ['minu mu', 'possessive', 1, 'singular'],
    ['meie', 'possessive', 1, 'plural'],
    ['sinu su', 'possessive', 2, 'singular'],
    ['teie', 'possessive', 2],
    ['tema ta selle', 'possessive', 3, 'singular'],
    ['nende', 'possessive', 3, 'plural'],
    ['oma enda enese', 'reflexive-possessive'],
    ['ise end ennast endid enda(l|le|lt|s|sse|st|ga|ks) enese(l|le|st) iseen(d|da|nast)', 'reflexive'],
    ['see too', 'demonstrative', 'singular', 'subject'],
    ['seda sel selle(|l|le|lt|s|sse|st|ga|ta|ks|ni) tolle', 'demonstrative', 'singular'],
    ['need', 'demonstrative', 'plural', 'subject'],
    ['kes mis', 'relative', 'subject'],
    ['keda kel kelle(|l|le|lt|s|sse|st|ga|ks) mida mil mille(|l|le|lt|s|sse|st|ga|ks|ni) kus kuhu kust', 'relative'],
  ],
  wordClasses: {
    determiner: `see selle seda sel selles sellel need nende neid iga kõik kõigi kõiki kogu mõn(i|e|ed|da) mingi(|t|d)
      ükski selli(ne|se|st|sed|seid) mit(u|me|med|meid) palju(|d) mõlema(|d)`,
    preposition: `ilma enne pärast peale üle läbi koos vastu kohta jaoks järgi järel poolt vahel ajal jooksul kaudu
      eest ees all alla juures juurde kõrval puhul tõttu suhtes seas hulgas sees ümber abil kuni korral poole taga mööda asemel`,
    coordinator: 'ja ning või aga kuid ega ent vaid ehk &',
    subordinator: 'et kui sest kuna kuigi ehkki nagu kuidas miks kas',
    auxiliary: `olla olema olen oled on oleme olete ole oli(|n|d|me|te) olnud oleks pole polnud võib võis võivad võiks
      saab saavad peab pidi peavad peaks tuleb`,
    particle: 'ei mitte ära ka samuti ainult väga juba veel jälle siis nüüd siin seal nii alati siiski seega',
  },
};
