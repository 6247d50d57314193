import type { WordLists } from '../word-lists.ts';

/** A pronoun has one form for all roles: the particle after it tells them apart. */
export const words: WordLists = {
  pronouns: [
    ['私 わたし 僕 ぼく 俺 おれ あたし', 'personal', 1, 'subject'],
    ['私たち 私達 僕たち 僕ら 俺たち 我々 われわれ', 'personal', 1, 'plural', 'subject'],
    ['あなた(|たち|方) 君(|たち) きみ お前 おまえ あんた', 'personal', 2, 'subject'],
    ['彼', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['彼女', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['それ', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['彼ら 彼等 彼女ら 彼女たち それら', 'personal', 3, 'plural', 'subject'],
    ['私(|たち) わたし 僕 俺 我々 我が わが', 'possessive', 1],
    ['あなた 君 お前', 'possessive', 2],
    ['彼', 'possessive', 3, 'masculine', 'singular'],
    ['彼女', 'possessive', 3, 'feminine', 'singular'],
    ['彼ら 彼等', 'possessive', 3, 'plural'],
    ['自分(|たち|自身) 自身 自ら', 'reflexive'],
    ['自分(|たち) 自ら', 'reflexive-possessive'],
    ['これ それ あれ', 'demonstrative', 'singular', 'subject'],
    ['これら それら', 'demonstrative', 'plural', 'subject'],
    ['ここ そこ あそこ こちら そちら', 'demonstrative'],
  ],
  wordClasses: {
    determiner: 'この その あの どの こんな そんな あんな あらゆる',
    preposition: 'が を に へ で と の から まで より について によって による として にとって に対して において',
    coordinator: 'や そして しかし また または および 及び でも だが',
    subordinator: 'ので のに けど けれど(|も) ながら なら たら ば て という',
    auxiliary: `だ だっ(|た) です でし(|た) でしょう だろう である た ます まし(|た) ません ない なかっ(|た) いる いた ある あっ(|た)
      する した れる られ(|る|た) され(|る|た) せる させ(|る) たい ている ていた`,
    particle: 'は も か ね よ さ だけ など しか こそ さえ ほど くらい ぐらい',
  },
};
