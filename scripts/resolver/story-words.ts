/** What the made-up training stories are built from. */

const list = (text: string): string[] => text.trim().split(/\s*[,\n]\s*/);

export const FIRST_NAMES = {
  f: list(`Amara, Beatriz, Carol, Dana, Elif, Fatima, Grace, Hana, Ines, Julia, Keiko, Leila, Mei, Nadia, Olga, Priya, Rachel,
    Sofia, Tanya, Ursula, Vera, Wendy, Ximena, Yuki, Zoe, Alice, Brenda, Chloe, Diane, Emma, Fiona, Helen, Irene, Karin, Linda,
    Monica, Nora, Paula, Ruth, Susan, Teresa, Aisha, Ingrid, Lucia, Maya, Noor, Sinead, Thandi, Valentina, Agnes, Camille`),
  m: list(`Ahmed, Bruno, Carlos, David, Emeka, Felix, George, Hiroshi, Ivan, James, Kofi, Lars, Mehmet, Nikhil, Omar, Pedro, Raj,
    Samuel, Tariq, Umberto, Victor, Wei, Xavier, Yusuf, Zoltan, Adam, Brian, Colin, Daniel, Eric, Frank, Henry, Ian, Kevin, Liam,
    Martin, Neil, Patrick, Robert, Simon, Thomas, Andrei, Diego, Jamal, Kenji, Mateo, Piotr, Sanjay, Tunde, Walter, Antoine`),
};

export const SURNAMES: string[] =
  list(`Abbott, Adeyemi, Baker, Bergstrom, Chen, Costa, Dalton, Demir, Eriksen, Farah, Fischer, Garcia, Gupta,
  Hayes, Horvath, Ito, Jensen, Kaplan, Kim, Kowalski, Lambert, Lopez, Mbeki, Moreau, Murphy, Nakamura, Nguyen, Novak, Okafor, Ortiz,
  Patel, Petrov, Quinn, Rahman, Reyes, Rossi, Sato, Schmidt, Silva, Singh, Tanaka, Thornton, Varga, Walsh, Weber, Young, Zhang`);

export const SPANISH_NAMES = {
  f: list(
    'Ana, Carmen, Elena, Inés, Isabel, Laura, Lucía, Marta, Nuria, Paula, Pilar, Rocío, Sara, Sofía, Teresa, Valeria',
  ),
  m: list(
    'Andrés, Carlos, Diego, Emilio, Hugo, Javier, Jorge, Manuel, Mateo, Miguel, Pablo, Pedro, Ramón, Raúl, Sergio, Tomás',
  ),
};

/** Each occupation with things that its people do. `~` is "his" or "her". */
export const OCCUPATIONS: Record<string, string[]> = Object.fromEntries(
  `novelist: published ~ sixth book in May | signed copies for two hours | read from ~ new novel
  surgeon: operated for nine hours | performed the transplant alone | has replaced 400 hips
  striker: scored twice before half-time | headed in the winning goal | missed a late penalty
  pilot: landed the jet on one engine | flew through the storm | brought the plane down safely
  violinist: played the concerto from memory | tuned ~ instrument on stage | gave three encores
  senator: voted against the bill | lost ~ seat in November | proposed a new tax law
  chef: cooked for 200 guests | opened ~ second restaurant | changed the whole menu
  sprinter: won the 200 metres | ran ~ fastest race yet | crossed the line first
  judge: dismissed the case | sentenced the gang on Friday | read out ~ verdict
  painter: showed forty canvases | sold every portrait | finished ~ largest mural
  physicist: measured the particle twice | published ~ results in June | won a prize for work on lasers
  detective: solved the murder in a week | questioned every witness | arrested two suspects
  farmer: harvested the wheat early | lost half of ~ herd | planted ten hectares of maize
  singer: sang for three hours | released ~ first album in years | cancelled ~ tour
  teacher: marked sixty essays | taught maths for thirty years | took ~ class to the museum
  architect: designed the new library | drew the plans in a month | defended ~ design
  director: shot the film in twelve days | cast unknown actors | screened ~ documentary
  climber: reached the summit at dawn | scaled the north face alone | came down without oxygen
  reporter: uncovered the fraud | interviewed dozens of victims | filed ~ story at midnight
  founder: sold ~ company in March | raised ten million from investors | hired fifty engineers
  boxer: won by knockout | defended ~ title | went down in the ninth round
  mayor: opened the new town hall | promised lower rents | won a third term
  mechanic: repaired the gearbox | changed the brakes | rebuilt the engine
  lawyer: won the appeal | cross-examined the witness | advised ~ client to settle`
    .split('\n')
    .map((line) => line.trim().split(/: | \| /))
    .map(([name, ...deeds]) => [name, deeds]),
);

export const ROLES: string[] =
  list(`accountant, analyst, assistant, auditor, baker, buyer, cashier, clerk, coach, courier, dentist, designer, doctor,
  driver, editor, electrician, engineer, gardener, inspector, intern, landlord, librarian, officer, owner, pharmacist, plumber, porter,
  professor, programmer, receptionist, secretary, student, supervisor, tailor, technician, tenant, translator, treasurer, vet`);

export const EPITHETS: string[] =
  list(`young, retired, 34-year-old, 61-year-old, Brazilian, Canadian, Kenyan, Polish, Korean, award-winning,
  little-known, experienced, celebrated, local, former, soft-spoken`);

export const NEWS: string[] =
  list(`had a week to remember, made headlines on Monday, is back, has done it again, surprised everyone yesterday,
  had a difficult year, was in good form on Sunday, has reason to celebrate, did not disappoint, had a long day`);

export const THINGS: string[] =
  list(`bicycle, blanket, box, camera, chair, clock, coat, contract, desk, drawing, form, guitar, invoice, kettle, key, ladder,
  lamp, laptop, letter, map, mirror, parcel, phone, radio, rug, schedule, sofa, suitcase, table, ticket, vase, wallet, watch`);

/** In the past and the present tense. */
export const HANDLINGS: string[][] =
  list(`checked checks, cleaned cleans, packed packs, moved moves, found finds, opened opens, sold sells,
  examined examines, returned returns, brought brings, wrapped wraps, weighed weighs, fetched fetches, kept keeps, delivered delivers,
  photographed photographs, collected collects, inspected inspects`).map((pair) => pair.split(' '));

export const DEEDS: string[] =
  list(`went to bed, got home, had lunch, caught the train, paid the bill, closed ~ laptop, finished ~ coffee, took a shower,
  moved abroad, retired, heard the news, made a call, walked into town, packed ~ bags, fed the cat, turned off the lights, wrote a note,
  sat down, started ~ shift, parked outside, lost ~ job, booked a flight, took a break, cleared ~ desk, went swimming, bought some bread`);

export const STATES: string[] = list(
  'tired, late, nervous, ill, hungry, busy, young, alone, angry, pleased, short of money, new in town',
);
export const FAULTS: string[] = list(
  'was damaged, was too small, was missing, looked old, cost too much, fell on the floor, never came, was the wrong colour',
);
export const MEETINGS: string[] = list(
  'called, thanked, met, visited, hired, greeted, wrote to, waited for, spoke to, waved at, interviewed',
);
export const FIRMS: string[] = list(
  'Altex, Borealis, Cedar Bank, Dunmore Steel, Everline, Fenwick Foods, Globex, Halden Air, Ionix, Juno Labs, Kestrel Energy',
);

export const KIN: { elder: string; younger: Record<'f' | 'm', string>; gender: 'f' | 'm' }[] = [
  { elder: 'mother', younger: { f: 'daughter', m: 'son' }, gender: 'f' },
  { elder: 'father', younger: { f: 'daughter', m: 'son' }, gender: 'm' },
  { elder: 'aunt', younger: { f: 'niece', m: 'nephew' }, gender: 'f' },
  { elder: 'uncle', younger: { f: 'niece', m: 'nephew' }, gender: 'm' },
  { elder: 'grandmother', younger: { f: 'granddaughter', m: 'grandson' }, gender: 'f' },
  { elder: 'grandfather', younger: { f: 'granddaughter', m: 'grandson' }, gender: 'm' },
];

export const FIGURES = {
  f: list('duchess, empress, widow, countess, princess, old woman, landlady, actress, baroness'),
  m: list('duke, emperor, widower, count, prince, old man, miller, fisherman, baron'),
};

export const SPANISH_THINGS: string[][] =
  list(`una bicicleta la, un reloj lo, una carta la, un coche lo, una mesa la, un libro lo, una maleta la,
  un cuadro lo, una lámpara la, un abrigo lo, una guitarra la, un paquete lo`).map((entry) => entry.split(' '));

/** For "I", "you", "she" and "they". */
export const SPANISH_HANDLINGS: string[][] =
  list(`encontré encontraste encontró encontraron, limpié limpiaste limpió limpiaron,
  guardé guardaste guardó guardaron, llevé llevaste llevó llevaron, perdí perdiste perdió perdieron, recibí recibiste recibió recibieron,
  escondí escondiste escondió escondieron, traje trajiste trajo trajeron, devolví devolviste devolvió devolvieron`).map(
    (entry) => entry.split(' '),
  );

export const SPANISH_DEEDS: string[][] =
  list(`volví volviste volvió volvieron, salí saliste salió salieron, cené cenaste cenó cenaron,
  llegué llegaste llegó llegaron, descansé descansaste descansó descansaron, llamé llamaste llamó llamaron,
  trabajé trabajaste trabajó trabajaron, dormí dormiste durmió durmieron`).map((entry) => entry.split(' '));

export const SPANISH_TIMES: string[] = list(
  'temprano, tarde, ayer, por la noche, en casa, sin prisa, a las ocho, en silencio, con prisa',
);
