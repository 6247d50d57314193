import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['jaz', 'personal', 1, 'singular', 'subject'],
    ['me mene mi meni mano menoj zame', 'personal', 1, 'singular'],
    ['mi midva midve', 'personal', 1, 'plural', 'subject'],
    ['nas nam nami naju nama', 'personal', 1, 'plural'],
    ['ti', 'personal', 2, 'singular', 'subject'],
    ['te tebe tebi tabo teboj zate', 'personal', 2, 'singular'],
    ['vi vidva', 'personal', 2, 'subject'],
    ['vas vam vami vaju vama', 'personal', 2],
    ['on', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['ona', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['ono', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['ga njega mu njemu njem njim (za|v|na)nj', 'personal', 3, 'masculine', 'neuter', 'singular'],
    ['jo njo je nje ji njej (za|va|na)njo', 'personal', 3, 'feminine', 'singular'],
    ['oni one onadva', 'personal', 3, 'plural', 'subject'],
    ['jih njih jim njim njimi ju njiju jima njima (za|va|na)nje', 'personal', 3, 'plural'],
    ['moj(|a|e|i|o|ega|emu|em|im|ih|imi)', 'possessive', 1, 'singular'],
    ['naš(|a|e|i|o|ega|emu|em|im|ih|imi) najin(|a|e|i|o|ega|em|ih)', 'possessive', 1, 'plural'],
    ['tvoj(|a|e|i|o|ega|emu|em|im|ih|imi)', 'possessive', 2, 'singular'],
    ['vaš(|a|e|i|o|ega|emu|em|im|ih|imi)', 'possessive', 2],
    ['njegov(|a|e|i|o|ega|emu|em|im|ih|imi)', 'possessive', 3, 'masculine', 'neuter', 'singular'],
    ['njen(|a|e|i|o|ega|emu|em|im|ih|imi)', 'possessive', 3, 'feminine', 'singular'],
    ['njihov(|a|e|i|o|ega|emu|em|im|ih|imi) njun(|a|e|i|o|ega|em|im|ih)', 'possessive', 3, 'plural'],
    ['svoj(|a|e|i|o|ega|emu|em|im|ih|imi)', 'reflexive-possessive'],
    ['se si sebe sebi sabo seboj zase nase vase', 'reflexive'],
    ['ta to ti te tist(i|a|o|e)', 'demonstrative', 'subject'],
    ['tega temu tem tej teh temi tist(ega|emu|em|im|ih|imi)', 'demonstrative'],
    ['ki kar kdor kdo kaj kater(i|a|o|e)', 'relative', 'subject'],
    ['kater(ega|emu|em|im|ih|imi) čigar česar čemer čimer kjer kamor', 'relative'],
  ],
  wordClasses: {
    determiner: `ta to te ti tega temu tem tej teh temi vsak(|a|o|e|ega|em|i) ves vs(a|e|i|o|eh|ega|em|emi)
      noben(|a|e|o|ega|ih) nek(|i|a|o|e|ega|em) nekater(i|e|a|ih) tak(|a|e|i|o|ih|ega) takš(en|na|no|ne|ni|nih)
      nekaj veliko mnog(i|e|o|ih) oba obe obeh`,
    preposition: `v na z s za iz od do o po pri ob k h med pred pod nad brez proti skozi čez prek preko zaradi kljub
      poleg okoli okrog glede izmed znotraj`,
    coordinator: 'in ter ali pa ampak vendar toda a oziroma niti temveč &',
    subordinator: 'da ko če ker kot kakor čeprav kadar dokler preden saj kako zakaj',
    auxiliary: `biti sem si je sva sta smo ste so bil(|a|o|i|e) bom boš bo bosta bomo boste bodo bi ni nisem nisi
      nista nismo niste niso lahko mora(|m|mo|te|jo) moral(|a|o|i)`,
    particle:
      'ne naj nikoli tudi samo le zelo že še spet potem nato zdaj sedaj tukaj tam tako vedno torej zato namreč sicer bolj',
  },
};
