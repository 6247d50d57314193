import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['já', 'personal', 1, 'singular', 'subject'],
    ['mě mne mi mně mnou', 'personal', 1, 'singular'],
    ['my', 'personal', 1, 'plural', 'subject'],
    ['nás nám námi', 'personal', 1, 'plural'],
    ['ty', 'personal', 2, 'singular', 'subject'],
    ['tě tebe ti tobě tebou', 'personal', 2, 'singular'],
    ['vy', 'personal', 2, 'subject'],
    ['vás vám vámi', 'personal', 2],
    ['on', 'personal', 3, 'masculine', 'inanimate', 'singular', 'subject'],
    ['ona', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['ono', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['ho jeho jej něj něho mu jemu němu něm jím ním', 'personal', 3, 'masculine', 'inanimate', 'neuter', 'singular'],
    ['ji jí ni ní', 'personal', 3, 'feminine', 'singular'],
    ['je ně', 'personal', 3, 'neuter', 'singular'],
    ['oni', 'personal', 3, 'masculine', 'plural', 'subject'],
    ['ony', 'personal', 3, 'inanimate', 'feminine', 'plural', 'subject'],
    ['ona', 'personal', 3, 'neuter', 'plural', 'subject'],
    ['je ně jich nich jim nim jimi nimi', 'personal', 3, 'plural'],
    ['můj moj(e|i|í) m(á|é|ého|ému|ém|ým|ou|í|ých|ými)', 'possessive', 1, 'singular'],
    ['náš naš(e|i|í|eho|emu|em|ím|ich|im|imi)', 'possessive', 1, 'plural'],
    ['tvůj tvoj(e|i|í) tv(á|é|ého|ému|ém|ým|ou|í|ých|ými)', 'possessive', 2, 'singular'],
    ['váš vaš(e|i|í|eho|emu|em|ím|ich|im|imi)', 'possessive', 2],
    ['jeho', 'possessive', 3, 'masculine', 'inanimate', 'neuter', 'singular'],
    ['její(|ho|mu|m|ch|mi)', 'possessive', 3, 'feminine', 'singular'],
    ['jejich', 'possessive', 3, 'plural'],
    ['svůj svoj(e|i|í|ich|im|ím|imi) sv(á|é|ého|ému|ém|ým|ou|í|ých|ými)', 'reflexive-possessive'],
    ['se si sebe sobě sebou', 'reflexive'],
    ['ten(|to|hle)', 'demonstrative', 'masculine', 'inanimate', 'singular', 'subject'],
    ['ta(|to|hle)', 'demonstrative', 'feminine', 'singular', 'subject'],
    ['to(|to|hle)', 'demonstrative', 'neuter', 'singular', 'subject'],
    [
      'toho(|to|hle) tomu(|to|hle) tom(|to|hle) tím(|to|hle)',
      'demonstrative',
      'masculine',
      'inanimate',
      'neuter',
      'singular',
    ],
    ['tu(|to|hle) té(|to|hle) tou(|to|hle)', 'demonstrative', 'feminine', 'singular'],
    ['ti(|to|hle)', 'demonstrative', 'masculine', 'plural', 'subject'],
    ['ty(|to|hle)', 'demonstrative', 'masculine', 'inanimate', 'feminine', 'plural', 'subject'],
    ['ta(|to|hle)', 'demonstrative', 'neuter', 'plural', 'subject'],
    ['těch(|to|hle) těm(|to|hle) těmi(|to|hle)', 'demonstrative', 'plural'],
    ['kter(ý|á|é|ou|ého|ému|ém|ým|ých|ými) kteří jenž jež již co což kdo', 'relative', 'subject'],
    [
      `jehož jejíž jejichž jemuž jejž jímž jíž jichž jimž jimiž němž něhož němuž nímž níž nichž nimž
      nimiž čemž čehož čímž kde kdy kam`,
      'relative',
    ],
  ],
  wordClasses: {
    determiner: `ten(|to|hle) ta(|to|hle) to(to|hle) toho(to|hle) tomu(to|hle) tom(to|hle) tím(to|hle)
      tu(|to|hle) té(|to|hle) tou(|to|hle) ti(to|hle) ty(|to|hle) těch(|to|hle) těm(|to|hle)
      těmi(|to|hle) každ(ý|á|é|ého|ou|ém) všechn(y|a|o) všichni všech všem žádn(ý|á|é|ého|ou|ých)
      nějak(ý|á|é|ého|ou|ých) někter(ý|á|é|ých) někteří takov(ý|á|é|ého|ou|ých) několik mnoho oba obě
      obou`,
    preposition: `v ve na s se z ze k ke ku o u do od ode po pro při za před přes pod nad mezi bez proti podle
      kvůli během kolem díky vůči mimo kromě včetně jako`,
    coordinator: 'a i ale nebo či ani avšak neboť &',
    subordinator: `že aby abych abychom když protože pokud jestli jestliže zda než až ačkoli ačkoliv přestože
      zatímco kdyby jak proč takže jako`,
    auxiliary: `být jsem jsi je jsme jste jsou není nejsou byl(|a|o|i|y) nebyl(|a|o|i|y) bud(u|eš|e|eme|ete|ou)
      nebud(e|ou) bych bys by bychom byste může mohou můžeme mohl(|a|o|i|y) musí musel(|a|o|i|y)
      měl(|a|o|i|y)`,
    particle: `ne nikdy také taky jen pouze velmi už ještě stále znovu pak potom teď nyní zde tady tam tak vždy
      často opravdu však tedy prý asi možná dokonce`,
  },
};
