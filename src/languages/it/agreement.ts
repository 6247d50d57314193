import type { AgreementTable } from '../agreement-table.ts';

export const agreement: AgreementTable = {
  nouns: `o/a tore/trice sore/soressa dottore/dottoressa iere/iera studente/studentessa signore/signora signor/signora
    professor/professoressa dottor/dottoressa poeta/poetessa campione/campionessa principe/principessa eroe/eroina
    uomo/donna padre/madre ista/ista eta/eta ata/ata iatra/iatra euta/euta auta/auta collega/collega pilota/pilota
    soprano/soprano capo/capo membro/membro e/e er/er`,
  determiners: `il/la lo/la l'/l' un/una uno/una un/un' questo/questa quel/quella mio/mia suo/sua nostro/nostra`,
  adjectives: 'o/a tore/trice ista/ista e/e',
  pronouns: 'lui/lei egli/ella',
  agreeingAuxiliaries:
    /^(?:sono|sei|è|er[aoi]|fui?|s(?:ia|ar\p{L}+)|fosse|esse(?:re?|ndo)|stat[oa]|v[ie]\p{L}*n\p{L}+)$/u,
  masculineForWomen:
    /^(?:ministro|architetto|ingegnere|medico|chirurgo|magistrato|procuratore|amministratore|soldato|capitano|critico|tecnico|assessore|notaio|arbitro)$/,
  address: {
    informal: /^(?:tu|te|ti|tu[oae]|tuoi)$/,
    formal: /^lei$/,
    formalVerb: 'third',
    informalVerbs: /i$/,
    formalVerbs: /[aeèàò]$/,
  },
  declensions: ['-'],
};
