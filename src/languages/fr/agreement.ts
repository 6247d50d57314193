import type { AgreementTable } from '../agreement-table.ts';

export const agreement: AgreementTable = {
  nouns: `eur/euse teur/trice deur/drice auteur/auteure auteur/autrice professeur/professeure ingénieur/ingénieure
    docteur/docteure gouverneur/gouverneure chanteur/chanteuse er/ère ien/ienne éen/éenne on/onne ant/ante ent/ente
    at/ate é/ée in/ine and/ande ard/arde ais/aise ois/oise if/ive i/ie u/ue el/elle al/ale ert/erte oint/ointe chef/cheffe
    héros/héroïne roi/reine homme/femme père/mère monsieur/madame m./mme e/e`,
  determiners: "le/la l'/l' un/une ce/cette cet/cette mon/ma ton/ta son/sa",
  adjectives: `é/ée i/ie u/ue t/te d/de s/se eux/euse oux/ouse er/ère if/ive el/elle eil/eille il/ille al/ale ul/ule
    en/enne on/onne in/ine un/une ûr/ûre ur/ure eur/euse teur/trice eilleur/eilleure ieur/ieure et/ette ret/rète os/osse
    beau/belle veau/velle fou/folle vieux/vieille long/longue blanc/blanche iste/iste ide/ide ade/ade que/que ête/ête
    uste/uste este/este ile/ile ble/ble été/été e/e`,
  pronouns: 'il/elle',
  agreeingAuxiliaries:
    /^(?:suis|es|est|êtes|ét(?:é|ai[st]|iez|ant)|être|fu[st]|ser(?:a[is]?|ai[st]|i?ez)|soi[st]|soyez)$/,
  masculineForWomen: /^(?:docteur|médecin|chef|gouverneur|officier|maire)$/,
  plainBeforeInfinitive: /^(?:fait|vu|laissé)$/,
  beforeVowel: /^[mts]on$/,
  address: {
    informal: /^-?(?:tu|te|t'|toi|ton|ta|tes|tien(?:ne)?s?)$/,
    formal: /^-?(?:vous|votre|vos|vôtres?)$/,
    formalVerb: 'plural',
    informalVerbs: /[sxea]$/,
    formalVerbs: /(?:ez|tes)$/,
  },
  declensions: ['- s'],
};
