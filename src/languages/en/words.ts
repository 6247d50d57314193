import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['i', 'personal', 1, 'singular', 'subject'],
    ['me', 'personal', 1, 'singular'],
    ['we', 'personal', 1, 'plural', 'subject'],
    ['us', 'personal', 1, 'plural'],
    ['you thou', 'personal', 2, 'subject'],
    ['thee', 'personal', 2, 'singular'],
    ['he', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['him', 'personal', 3, 'masculine', 'singular'],
    ['she', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['her', 'personal', 3, 'feminine', 'singular'],
    ['it', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['they', 'personal', 3, 'plural', 'subject'],
    ["them 'em", 'personal', 3, 'plural'],
    ['my mine', 'possessive', 1, 'singular'],
    ['our ours', 'possessive', 1, 'plural'],
    ['your yours thy', 'possessive', 2],
    ['his', 'possessive', 3, 'masculine', 'singular'],
    ['her hers', 'possessive', 3, 'feminine', 'singular'],
    ['its', 'possessive', 3, 'neuter', 'singular'],
    ['their theirs', 'possessive', 3, 'plural'],
    ['myself', 'reflexive', 1, 'singular'],
    ['ourselves', 'reflexive', 1, 'plural'],
    ['yourself yourselves', 'reflexive', 2],
    ['himself', 'reflexive', 3, 'masculine', 'singular'],
    ['herself', 'reflexive', 3, 'feminine', 'singular'],
    ['itself', 'reflexive', 3, 'neuter', 'singular'],
    ['themselves', 'reflexive', 3, 'plural'],
    ['this that', 'demonstrative', 'singular', 'subject'],
    ['these those', 'demonstrative', 'plural', 'subject'],
    ['who which that what', 'relative', 'subject'],
    ['whom whose where when whereby', 'relative'],
  ],
  wordClasses: {
    article: 'the a an',
    determiner: `this that these those some any no every each either neither all both another such many much few
      several`,
    preposition: `of in on at to for from with without by about against between among amongst into onto through
      throughout during before after above below under over near since until till upon within toward
      towards across along around behind beside besides beyond despite except inside outside per via
      like as than amid off`,
    coordinator: 'and or but nor &',
    subordinator: `that because if when while whether although though unless whereas as since before after until
      once how why where so`,
    auxiliary: `be am is are was were been being have has had having do does did will would shall should can
      could may might must ca wo 's 're 've 'd 'll 'm`,
    particle: `not n't never also only just very too even still already again then now here there yet always
      often really actually however well perhaps maybe up out down away`,
  },
};
