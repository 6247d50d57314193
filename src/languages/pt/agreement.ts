import type { AgreementTable } from '../agreement-table.ts';

export const agreement: AgreementTable = {
  nouns: `o/a or/ora ês/esa ão/ã ator/atriz actor/actriz imperador/imperatriz juiz/juíza rei/rainha herói/heroína
    homem/mulher pai/mãe ista/ista eta/eta ata/ata iatra/iatra euta/euta auta/auta colega/colega guia/guia
    guarda/guarda modelo/modelo piloto/piloto soldado/soldado membro/membro soprano/soprano e/e l/l em/em er/er`,
  determiners: `o/a um/uma este/esta esse/essa aquele/aquela outro/outra meu/minha
    seu/sua nosso/nossa`,
  adjectives: 'o/a dor/dora tor/tora ês/esa ão/ã bom/boa eu/eia ista/ista sido/sido e/e l/l z/z ar/ar or/or em/em',
  pronouns: 'ele/ela',
  agreeingAuxiliaries: /^(?:s(?:ou|er|ido|endo|eja|erá|eria)|és?|eras?|f(?:oi|ui|oste|osse|ora)|est\p{L}+|fic\p{L}+)$/u,
  // Brazilians say "te" beside "você", so that shows nothing.
  address: { informal: /^(?:tu|contigo|teus?|tuas?)$/, formal: /^você$/, informalVerbs: /(?:s|ste)$/ },
  declensions: ['- s'],
};
