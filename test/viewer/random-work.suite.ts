import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { groupBy } from '../../src/support/collections.ts';
import { seededRandom, shuffled } from '../../src/support/random.ts';
import { chainsOfFile, dogStory, GERMAN } from '../report/texts.ts';
import { recorder, scratch } from '../support/run.ts';
import { exported, noBrowser, open, openBeside, reload, soon } from './browser.ts';
import { reportOn } from './projection.ts';
import { checkedText } from './pronouns.ts';

const SEEDS = [1, 2];
const ACTIONS = 70;

/** Clicks what each selector of several signs finds, and presses each single sign. */
const perform = (page, steps: string[]) =>
  page.evaluate(async (all) => {
    for (const step of all) {
      const [key, bubbles] = [step, true];
      if (step.length === 1) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles }));
      else
        document
          .querySelector(step)
          .dispatchEvent(new MouseEvent('click', { bubbles, altKey: step.includes('place') }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, steps);

/**
 * Plays random actions in two tabs, between reloads and exports, and keeps a plain list of the states that they mean.
 * `choose` gives the steps of an action and the state after it, or nothing.
 */
async function play(seed: number, report: string, start, choose, remake = async (_file: string) => {}) {
  const random = seededRandom(seed);
  const tabs = [await open(report), await openBeside(report)];
  const [states, undone, exports] = [[start], [], []];
  const stored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  const isBegun = () => JSON.stringify(states.at(-1)) !== JSON.stringify(start);
  const save = async () => exports.push(await exported(tabs[0], /^Export \d/));
  for (let done = 0; done < ACTIONS || !isBegun(); done++) {
    const dice = random(20);
    if (dice < 11) {
      const [steps, state] = choose(states.at(-1), random) ?? [];
      if (!steps) continue;
      await perform(tabs[0], steps);
      states.push(state);
      undone.length = 0;
    } else if (dice < 14) {
      await perform(tabs[0], ['u']);
      if (states.length > 1) undone.push(states.pop());
    } else if (dice < 16) {
      await perform(tabs[0], ['r']);
      states.push(...undone.splice(-1));
    } else if (dice === 16) await perform(tabs[0], [' ', 'q', '7']);
    else if (dice === 17) {
      const latest = await stored(tabs[0]);
      await soon(() => stored(tabs[1])).toBe(latest);
      await tabs.reverse()[0].evaluate(() => dispatchEvent(new Event('focus')));
    } else if (dice === 18) await reload(tabs[0]);
    else if (isBegun()) await remake(exports[(await save()) - 1]);
  }
  await save();
  return { state: states.at(-1), exports, random };
}

describe.skipIf(noBrowser)('random work in two tabs', () => {
  const WORDS = GERMAN.map((line) => line.split(' '));
  const textOf = ({ row, first, last }) => WORDS[row].slice(first, last + 1).join(' ');
  const tagOf = (mention) =>
    `[data-row="${mention.row}"] .target [aria-label^="${textOf(mention)}, entity"]:not([aria-label$="rejected"])`;
  const PROJECTED = [
    [0, 0, 0, 1],
    [0, 2, 4, 2],
    [1, 0, 0, 2],
    [1, 2, 2, 1],
    [1, 2, 3, 3],
    [2, 0, 0, 1],
    [3, 0, 0, 3],
  ].map(([row, first, last, entity]) => ({ row, first, last, entity }));
  const canStand = (one, others) =>
    one.first >= 0 &&
    one.first <= one.last &&
    one.last < WORDS[one.row].length &&
    others.every(({ row, first, last, entity }) => {
      const crosses = (first - one.first) * (last - one.last) > 0 && first <= one.last && one.first <= last;
      return row !== one.row || !((first === one.first && last === one.last) || (crosses && entity === one.entity));
    });

  function correction(mentions, random) {
    const [own, other] = [0, 1].map(() => mentions[random(mentions.length)]);
    const others = mentions.filter((one) => one !== own);
    const [row, kind] = [random(WORDS.length), random(7)];
    if (kind < 2 || !own) {
      const first = random(WORDS[row].length);
      const added = { row, first, last: first, entity: 4 + random(1e9) };
      const word = `[data-row="${row}"] .target [data-place="${first + [6, 5, 4, 3][row]}"]`;
      return canStand(added, mentions)
        ? [
            [word, 'a'],
            [...mentions, added],
          ]
        : undefined;
    }
    if (kind === 2) return [[tagOf(own), 'x'], others];
    const [keys, change] = [
      [['['], { first: own.first - 1 }],
      [[']'], { first: own.first + 1 }],
      [['}'], { last: own.last + 1 }],
      [['e', tagOf(other)], { entity: other.entity }],
    ][kind - 3];
    const changed = { ...own, ...change };
    const isNews = JSON.stringify(changed) !== JSON.stringify(own);
    return isNews && canStand(changed, others)
      ? [[tagOf(own), ...keys], mentions.map((one) => (one === own ? changed : one))]
      : undefined;
  }

  it.each(SEEDS)('on mentions is what the output has, from the last export or from all (seed %i)', async (seed) => {
    const story = await dogStory();
    const report = await reportOn(story);
    const remake = (corrections) => reportOn(story, { corrections }, report);
    const { state, exports, random } = await play(seed, report, PROJECTED, correction, remake);
    const sorted = (chains) => chains.map((chain) => chain.toSorted().join('|')).sort();
    const meant = sorted([...groupBy(state, ({ entity }) => entity).values()].map((chain) => chain.map(textOf)));
    expect(exports.length).toBeGreaterThan(1);
    for (const corrections of [exports.at(-1), shuffled(exports, random)]) {
      const [output, reporter] = [scratch('out.conllu'), recorder()];
      await project(story.source, story.target, { ...story.options, corrections, output, reporter });
      expect([sorted(await chainsOfFile(output)), reporter.warnings]).toEqual([meant, []]);
    }
  });

  it('on findings is what the repaired text has', async () => {
    const { report, source, translation, german } = await checkedText(5);
    const decision = (decisions, random) => {
      const [at, choice] = [random(german.length), random(3)];
      if (decisions[at] === choice) return undefined;
      return [[`li:nth-child(${at + 1}) .choices > :nth-child(${choice + 1})`], decisions.with(at, choice)];
    };
    const [accept, reopen] = [0, 2];
    const { state, exports } = await play(
      SEEDS[0],
      report,
      german.map(() => reopen),
      decision,
    );
    const output = scratch('repaired.de');
    await pronounsRepair(source, translation, { targetLang: 'de', decisions: exports.at(-1), output });
    expect(state).toContain(accept);
    expect(readFileSync(output, 'utf8').split('\n', german.length)).toEqual(
      german.map((line, at) => (state[at] === accept ? line.replace('Arzt', 'Ärztin') : line)),
    );
  });
});
