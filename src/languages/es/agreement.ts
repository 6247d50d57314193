import type { AgreementTable } from '../agreement-table.ts';

export const agreement: AgreementTable = {
  nouns: `o/a or/ora és/esa ón/ona án/ana ín/ina actor/actriz emperador/emperatriz jefe/jefa presidente/presidenta
    alcalde/alcaldesa juez/jueza rey/reina héroe/heroína conde/condesa hombre/mujer padre/madre ista/ista eta/eta
    ata/ata iatra/iatra euta/euta auta/auta colega/colega guía/guía policía/policía espía/espía guardia/guardia
    cida/cida modelo/modelo piloto/piloto soldado/soldado testigo/testigo miembro/miembro soprano/soprano e/e l/l en/en`,
  determiners: 'el/la un/una este/esta ese/esa aquel/aquella otro/otra nuestro/nuestra uno/una',
  adjectives: `o/a dor/dora tor/tora és/esa ón/ona án/ana ñol/ñola primer/primera buen/buena ista/ista sido/sido e/e l/l
    z/z ar/ar or/or en/en an/an`,
  pronouns: 'él/ella',
  agreeingAuxiliaries: /^(?:s(?:oy|er|ido|iendo|ea|erá|ería)|eres|es|eras?|fu(?:e|i|iste|era)|est\p{L}+)$/u,
  address: {
    informal: /^(?:tú|te|ti|contigo|tus?|tuy[oa]s?|vos)$/,
    formal: /^usted$/,
    formalVerb: 'third',
    informalVerbs: /(?:s|ste)$/,
    formalVerbs: /[aeáó]$|^es$/,
  },
  declensions: ['- s'],
};
