import type { WordLists } from '../word-lists.ts';

/** A word is written with its particles, so each pronoun is listed with the common ones. */
export const words: WordLists = {
  pronouns: [
    ['나(는|도) 난 내가 저(는|도) 제가', 'personal', 1, 'singular', 'subject'],
    ['나(를|에게|한테|와) 내게 저(를|에게|한테|와)', 'personal', 1, 'singular'],
    ['우리(|는|가|도) 저희(|는|가)', 'personal', 1, 'plural', 'subject'],
    ['우리(를|에게|와)', 'personal', 1, 'plural'],
    ['너(|는|도) 넌 네가 당신(|은|이|도) 여러분(|은|이)', 'personal', 2, 'subject'],
    ['너(를|에게|한테|와) 당신(을|에게|과) 여러분(을|에게|께)', 'personal', 2],
    ['그(는|가|도)', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['그(를|에게|와)', 'personal', 3, 'masculine', 'singular'],
    ['그녀(|는|가|도)', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['그녀(를|에게|와)', 'personal', 3, 'feminine', 'singular'],
    ['그것(|은|이|도|을|에) 그건 그게 그걸', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['그들(|은|이|도) 이들(은|이)', 'personal', 3, 'plural', 'subject'],
    ['그들(을|에게|과) 이들(을|에게)', 'personal', 3, 'plural'],
    ['내 나의 제 저의 우리(|의) 저희', 'possessive', 1],
    ['네 너의 당신의 여러분의', 'possessive', 2],
    ['그의', 'possessive', 3, 'masculine', 'singular'],
    ['그녀의', 'possessive', 3, 'feminine', 'singular'],
    ['그들의 이들의', 'possessive', 3, 'plural'],
    ['자신(|은|이|을|에게) 자기(가|를) 스스로', 'reflexive'],
    ['자신의 자신들의 자기(|의)', 'reflexive-possessive'],
    ['이것(|은|이|을|도) 이건 이게 이걸 이(는|를) 저것(은|이|을)', 'demonstrative', 'singular', 'subject'],
    ['여기(|에|서|에서) 거기(|에|서|에서) 이곳(|은|에|에서) 그곳(|은|에|에서)', 'demonstrative'],
  ],
  wordClasses: {
    determiner: '이 그 저 이런 그런 이러한 그러한 모든 어떤 각 여러 다른 한',
    preposition: '대해 대한 위해 위한 통해 의해 따라 함께',
    coordinator: '그리고 그러나 하지만 및 또는',
    auxiliary: '있다 있는 있었다 없다 했다 한다 하는 않았다 않는 것이다 수',
    particle: '안 못 더 또 또한 매우 가장 등',
  },
};
