import type { AgreementTable } from '../agreement-table.ts';

export const agreement: AgreementTable = {
  nouns: `er/erin ers/erin or/orin ors/orin ist/istin isten/istin ent/entin enten/entin ant/antin anten/antin at/atin
    aten/atin eur/eurin eurs/eurin är/ärin ärs/ärin ar/arin et/etin eten/etin ekt/ektin ekten/ektin loge/login
    logen/login raf/rafin rafen/rafin oph/ophin ot/otin oten/otin aut/autin nom/nomin arzt/ärztin arztes/ärztin
    anwalt/anwältin anwalts/anwältin koch/köchin chef/chefin chefs/chefin freund/freundin freundes/freundin
    wirt/wirtin held/heldin helden/heldin könig/königin königs/königin kollege/kollegin kollegen/kollegin
    kunde/kundin kunden/kundin zeuge/zeugin experte/expertin experten/expertin beamte/beamtin rat/rätin dieb/diebin
    mann/frau mannes/frau herr/frau herrn/frau urg/urgin urgen/urgin coach/coachin arch/archin eut/eutin euten/eutin ik/ikin goge/gogin al/alin on/onin än/änin ter/te nder/nde ener/ene te/te nde/nde`,
  determiners: `der/die:Nom den/die:Acc dem/der:Dat des/der:Gen ein/eine:Nom einen/eine:Acc einem/einer:Dat
    eines/einer:Gen kein/keine:Nom mein/meine:Nom meinen/meine:Acc meinem/meiner:Dat meines/meiner:Gen sein/seine:Nom
    seinen/seine:Acc seinem/seiner:Dat ihr/ihre:Nom ihren/ihre:Acc ihrem/ihrer:Dat unser/unsere:Nom dieser/diese:Nom
    diesen/diese:Acc diesem/dieser:Dat`,
  adjectives: 'er/e:Nom e/e:Nom en/e:Acc en/en:Dat en/en:Gen em/er:Dat',
  pronouns: 'er/sie',
  plainPredicates: true,
  address: {
    informal: /^(?:du|dich|dir|dein(?:e[mnrs]?|s)?|euch|euer|eure[mnrs]?)$/,
    formal: /^(?:sie|ihnen|ihr(?:e[mnrs]?)?)$/,
    informalPlurals: /^(?:euch|euer|eure[mnrs]?|seid|.*[^s]t)$/,
    formalHasCapital: true,
    informalVerbs: /(?<!e[lr]?n)$/,
  },
  declensions: ["- s 's ' es n en ns e er"],
};
