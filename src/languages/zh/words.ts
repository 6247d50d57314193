import type { WordLists } from '../word-lists.ts';

/** Simplified and traditional characters. */
export const words: WordLists = {
  pronouns: [
    ['我 俺 本人', 'personal', 1, 'singular', 'subject'],
    ['我们 我們 咱 咱们 咱們 我俩 咱俩', 'personal', 1, 'plural', 'subject'],
    ['你 妳 您', 'personal', 2, 'singular', 'subject'],
    ['你们 你們 妳們 你俩', 'personal', 2, 'plural', 'subject'],
    ['他', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['她', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['它 牠', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['他们 他們 她们 她們 它们 它們 牠們 他俩 她俩', 'personal', 3, 'plural', 'subject'],
    ['我(|的)', 'possessive', 1, 'singular'],
    ['我们(|的) 我們(|的)', 'possessive', 1, 'plural'],
    ['你(|的) 妳(|的) 您(|的) 你们(|的) 你們(|的)', 'possessive', 2],
    ['他(|的)', 'possessive', 3, 'masculine', 'singular'],
    ['她(|的)', 'possessive', 3, 'feminine', 'singular'],
    ['它(|的)', 'possessive', 3, 'neuter', 'singular'],
    ['他们(|的) 他們(|的) 她们(|的) 她們(|的) 它们(|的) 它們(|的)', 'possessive', 3, 'plural'],
    ['其', 'possessive', 3],
    ['自己 自身 本身 我自己 你自己 他自己 她自己', 'reflexive'],
    ['自己(|的)', 'reflexive-possessive'],
    ['这(|个) 這(|個) 那(|个|個) 此', 'demonstrative', 'singular', 'subject'],
    ['这些 這些 那些', 'demonstrative', 'plural', 'subject'],
    ['这(里|儿|样) 這(裡|兒|樣) 那(里|裡|儿|兒|样|樣)', 'demonstrative'],
  ],
  wordClasses: {
    determiner: '这(|个|些|种|位) 這(|個|些|種|位) 那(|个|個|些|种|種|位) 该 該 此 每 各 某 所有 一些 任何 其他',
    preposition:
      '在 从 從 对 對 给 給 把 被 向 往 于 於 为 為 以 由 跟 关于 關於 为了 為了 通过 通過 根据 根據 除了 比',
    coordinator: '和 与 與 及 以及 或 或者 而 而且 但 但是 可是 不过 不過 并 並 并且 並且',
    subordinator: '因为 因為 所以 如果 虽然 雖然 尽管 儘管 即使 要是 只要 除非 由于 由於 的话 的話',
    auxiliary: '是 会 會 能 可以 应该 應該 必须 必須 将 將 可能 能够 能夠',
    particle: `的 地 得 之 了 着 著 过 過 吗 嗎 呢 吧 啊 呀 嘛 啦 哦 们 們 所 不 没 沒 别 別 也 都 就 还 還 又 才 很 太 只 再
      已 已经 已經`,
  },
};
