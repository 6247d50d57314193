/**
 * `[words|a]` is a mention of entity a; other letters are other entities. `[They|a+b]` has split antecedents,
 * `[verb|∅a]` has a as its dropped subject, and `[It|!a]` is anything but a. `{…}` are the slots of cases.ts: A and B
 * are people of either sex, F and G women, and M and N men. The resolver's training never saw these templates, and its
 * rules were not tuned on those `aside`.
 */
export const TEMPLATES: Record<string, { tuned: string[]; aside: string[] }> = {
  'same surname': {
    tuned: [
      '[Mrs. {S}|a] opened the shop on {day}.\n[Mr. {S}|b] stayed in bed with a cold.\n[She|a] served the customers, and [he|b] slept until noon.\n[Mrs. {S}|a] locked up at five.',
      '[{M} {S}|a] and [{F} {S}|b] appeared in court in {city} on {day}.\n[He|a] denied the charges.\n[She|b] refused to answer.',
      '[Lord {S}|a] had gone hunting.\n[Lady {S}|b] wrote letters in the library.\nWhen [he|a] returned, [she|b] did not look up.\n[Lord {S}|a] rang for tea.',
      '[{F} {S}|a] runs the firm.\n[{G} {S}|b] works as a vet in {city}.\n[{F} {S}|a] declined to comment.',
      'de: [Herr {S}|a] kam spät nach Hause.\n[Frau {S}|b] saß noch im Büro.\n[Er|a] kochte, und [sie|b] kam um acht.\n[Herr {S}|a] spülte das Geschirr.',
    ],
    aside: [
      'The bank wrote to [Mr {S}|a] in May.\n[Ms {S}|b] got the same letter in June.\n[She|b] paid at once, but [he|a] called a lawyer.',
      'fr: [Madame {S}|a] est arrivée à midi.\n[Monsieur {S}|b] attendait devant la gare.\n[Il|b] a pris la valise et [elle|a] a payé le taxi.',
    ],
  },
  'new subject': {
    tuned: [
      '[The {job}|a] opens the file.\n[{A.He}|a] checks the date.\n[The {job2}|b] signs the form.\n[{A.He}|b] keeps a copy.\n[The {job3}|c] calls the office.\n[{A.He}|c] asks for a receipt.',
      '[{F}|a] planted the beans.\n[She|a] watered them daily.\n[{G}|b] mended the fence.\n[She|b] painted it white.',
      '[A {job}|a] arrived at nine.\n[{A.He}|a] waited in the hall.\nAn hour later [a {job2}|b] came in.\n[{A.He}|b] was carrying a {thing}.',
      '[{M} {S}|a] won the first race in {city}.\n[He|a] led from the start.\n[{N} {T}|b] took the second race.\n[He|b] set a new record.',
    ],
    aside: [
      'First [the {job}|a] inspects the site.\n[{A.He}|a] takes photographs.\nThen [the {job2}|b] estimates the cost.\n[{A.He}|b] sends an invoice.',
      'de: [Die Ärztin|a] liest den Bericht.\n[Sie|a] macht sich Notizen.\n[Die Anwältin|b] prüft den Vertrag.\n[Sie|b] findet einen Fehler.',
    ],
  },
  'pronoun before the name': {
    tuned: [
      'After [{A.he}|a] had paid the bill, [{A}|a] called a taxi.\nThe streets were empty.',
      'In [{A.his}|a] first speech as mayor, [{A} {S}|a] promised cheaper buses.',
      'Although [{A.he}|a] was tired, [{A}|a] carried the {thing} upstairs.',
      'It was a cold {day} in {city}.\nWhen [{A.he}|a] reached the station, [{A} {S}|a] bought a newspaper.',
    ],
    aside: [
      'As soon as [{A.he}|a] heard the news, [Dr. {S}|a] drove to {city}.\nThe roads were icy.',
      'de: Bevor [er|a] das Haus verließ, schloss [{M}|a] alle Fenster.',
    ],
  },
  'description before the name': {
    tuned: [
      '[The young striker|a] had a night to remember in {city}.\n[{M} {S}|a] scored twice before the break.',
      "[The company's founder|a] is stepping down.\n[{A} {S}|a] announced the decision on {day}.",
      '[A retired {job}|a] has won the national lottery.\n[{A} {S}|a] bought the ticket in {city}.',
      '[The 34-year-old singer|a] is back on stage.\n[{A} {S}|a] gave a concert in {city} on {day}.',
    ],
    aside: [
      '[The former champion|a] made a strong return on {day}.\n[{A} {S}|a] won in straight sets.',
      '[The prize-winning novelist|a] has died in {city}.\n[{A} {S}|a] wrote eleven books.',
    ],
  },
  quotations: {
    tuned: [
      '"[I|a] cannot find [my|a] {thing}," said [{A}|a].\n"[I|b] saw [you|a] put it in the car," [{B}|b] replied.',
      '[{A}|a] said to [{B}|b], “[I|a] owe [you|b] an apology.”\n“[You|a] owe [me|b] nothing.”\n“[I|a] broke [your|b] {thing}.”',
      '"[I|a] am proud of this team," [{A} {S}|a] told reporters in {city}.\nThe club has not lost since March.\n[{B} {T}|b], who scored twice, said: "[I|b] have never played better."',
      "'Have [you|b] seen [my|a] {thing}, [{B}|b]?' asked [{A}|a].\n'[I|b] have not.'\n'Then [I|a] must have lost it.'",
      'es: —[Yo|a] no tengo dinero —dijo [{F}|a].\n—[Yo|b] [te|a] presto algo —respondió [{M}|b].\n—[Yo|a] no quiero [tu|b] dinero.',
      'de: „[Ich|a] habe [meinen|a] Schlüssel verloren“, sagte [{A}|a].\n„[Ich|b] helfe [dir|a]“, antwortete [{B}|b].',
      'fr: « [Je|a] pars demain », dit [{A}|a].\n« [Je|b] viens avec [toi|a] », répondit [{B}|b].',
    ],
    aside: [
      '[{A}|a] put down the {thing}. "[I|a] am leaving on {day}."\n"[I|b] will miss [you|a]," whispered [{B}|b].\n"[You|b] can visit [me|a] in {city}."',
      '“Can [I|a] borrow [your|b] {thing}?” [{A}|a] asked [{B}|b].\n“[I|b] need it today,” [{B}|b] said, “but [you|a] can have it on {day}.”',
      'ru: — [Я|a] потеряла билет, — сказала [Ольга|a].\n— [Я|b] куплю [тебе|a] новый, — ответил [Павел|b].',
    ],
  },
  'speaker labels': {
    tuned: [
      '[{A}|a]: [I|a] moved to {city} last year.\n[{B}|b]: [I|b] never knew that.\n[{A}|a]: [I|a] sent [you|b] a card.\n[{B}|b]: [I|b] must have lost it.',
      '[INTERVIEWER|a]: When did [you|b] start painting?\n[DR. {S.upper}|b]: [I|b] started at school.\n[My|b] teacher was very patient.\n[INTERVIEWER|a]: [I|a] have seen [your|b] early work.',
      '[{A}|a]: [I|a] will book the room.\n[{B}|b]: [I|b] can bring a {thing}.\n[{C}|c]: [I|c] am away on {day}.\n[{A}|a]: Then [I|a] will move the meeting.',
      'de: [{A}|a]: [Ich|a] habe ein Auto gekauft.\n[{B}|b]: [Ich|b] fahre lieber Rad.\n[{A}|a]: Das hast [du|b] [mir|a] schon gesagt.',
    ],
    aside: [
      '[Customer|a]: [I|a] ordered a {thing} on {day}.\n[Agent|b]: [I|b] am checking [your|a] order now.\n[Customer|a]: [I|a] need it this week.\n[Agent|b]: [I|b] will call [you|a] back.',
      'fr: [{A}|a] : [Je|a] cherche un appartement.\n[{B}|b] : [Je|b] peux [t’|a]aider.\n[{A}|a] : [Je|a] [te|b] remercie.',
    ],
  },
  kinship: {
    tuned: [
      '[The duchess|a] had given birth to [a daughter|b].\n[The daughter|b] had the same eyes as [her mother|a].\n[The duchess|a] sang to the child every night.',
      '[The farmer|a] had [a son|b].\n[The boy|b] worked as hard as [his father|a].\n[The farmer|a] was proud.',
      '[{F}|a] has [a little boy|b].\n[The boy|b] follows [his mother|a] everywhere.',
      '[{M}|a] married [{F}|b] in {city}.\nA year later [{F}|b] opened a shop with [her husband|a].',
    ],
    aside: [
      '[The old king|a] had [one daughter|b].\n[The princess|b] loved [her father|a] dearly.\n[The king|a] gave her a horse.',
      '[{F} {S}|a] gave birth to [a boy|b] on {day}.\n[The baby|b] already resembles [his mother|a].',
    ],
  },
  'one thing of two': {
    tuned: [
      'I bought [a {thing} and a {thing2}|a] on {day}. [It|!a] was scratched, so I returned [it|!a].',
      'We packed [a {thing} and a {thing2}|a].\n[It|!a] did not fit in the car.',
      '{A} found [a {thing} and a {thing2}|a] in the attic.\n[They|a] were covered in dust.',
    ],
    aside: ['The shop sent [the {thing} and the {thing2}|a] to {city}. [It|!a] never arrived, and I paid for [it|!a].'],
  },
  'split antecedent': {
    tuned: [
      '[{A}|a] met [{B}|b] at the station.\n[They|a+b] took the train to {city}.',
      '[{A}|a] wrote to [{B}|b] in May.\n[{B}|b] answered within a week.\n[They|a+b] agreed to share the {thing}.',
      '[{A} {S}|a] received [{B} {T}|b] in {city} on {day}.\n[They|a+b] discussed trade.',
      '[The {job}|a] argued with [the {job2}|b] for an hour.\nIn the end [they|a+b] shook hands.',
    ],
    aside: [
      '[{A}|a] was waiting when [{B}|b] arrived.\nTogether [they|a+b] carried the {thing} inside.',
      '[{F}|a] teaches chemistry.\n[{M}|b] repairs bicycles.\n[They|a+b] both live in {city}.',
    ],
  },
  'dropped subjects': {
    tuned: [
      'es: [{A}|a] encontró un reloj. Lo [limpió|∅a] con cuidado. Luego lo [guardó|∅a] en un cajón.',
      'es: [{A} {S}|a] llegó ayer a {city}.\n[Visitó|∅a] el puerto.\nHoy [hablará|∅a] con la prensa.',
      'es: —[Tengo|∅a] hambre —dijo [{F}|a].\n—[Puedes|∅a] comer [mi|b] pan —contestó [{M}|b].',
      'it: [{A}|a] lavora a {city}.\nOgni mattina [prende|∅a] il treno.',
    ],
    aside: [
      'es: [{A}|a] trabaja en un banco. [Vive|∅a] cerca del centro y los domingos juega al tenis. No [tiene|∅a] coche.',
      'cs: [Petr|a] koupil starý dům.\n[Opravil|∅a] střechu.\nPotom [odjel|∅a] do Brna.',
    ],
  },
};
