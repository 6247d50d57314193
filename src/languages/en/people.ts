import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: `mr mister sir lord king prince duke emperor pope father brother uncle master monsieur herr sheikh earl
    baron man boy guy lad gentleman husband son dad daddy papa grandfather grandpa grandson nephew
    boyfriend groom widower monk waiter`,
  women: `mrs ms miss madam madame mademoiselle frau dame lady queen princess duchess empress countess baroness
    mother sister aunt woman girl wife daughter mom mum mommy mummy mama mamma grandmother grandma granny
    granddaughter niece girlfriend bride widow maid nun actress waitress landlady chairwoman spokeswoman`,
  titles: `dr doctor prof professor president chancellor minister secretary senator sen governor gov mayor judge
    captain capt colonel col gen lieutenant lt sergeant sgt admiral rev reverend bishop ambassador
    detective inspector officer coach chairman rep`,
  family: {
    parent: 'mother father mum mom dad',
    child: 'son daughter child baby girl boy',
    spouse: 'wife husband',
    bearing: 'has have had birth bore adopted',
    marrying: 'married marries wed',
  },
  pair: 'both two pair couple',
  towards: 'to at',
  reporting: `sa(id|ys) ask(ed|s) repl(ied|ies) answer(ed|s) add(ed|s) t(old|ells) cr(ied|ies) shout(ed|s)
    whisper(ed|s) exclaim(ed|s) call(ed|s) yell(ed|s) scream(ed|s) m(urmur|utter)(ed|s) explain(ed|s)
    continue(d|s) (in|en)quire(d|s) demand(ed|s) insist(ed|s) repeat(ed|s) snap(ped|s) wonder(ed|s)
    th(ought|inks) wr(ote|ites) beg(ged|s) protest(ed|s) suggest(ed|s) remark(ed|s) declare(d|s)
    announce(d|s) warn(ed|s) admit(ted|s) recall(ed|s) respond(ed|s) tweet(ed|s)
    (stat|not|observ|agre|argu|urg)e[ds] (claim|comment|plead|retort|stammer|growl)(ed|s)`,
};
