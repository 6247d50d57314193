import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { joinKeyed, keysOf } from '../../report/html/keyed.ts';
import type { ReviewData, ReviewItem } from '../../report/html/review-page.ts';
import { counted } from '../../support/reporter.ts';
import { Button } from '../common/controls.tsx';
import { downloadTable } from '../common/download.ts';
import { useKeys } from '../common/keys.ts';
import { recalled, remember, Unplaced } from '../common/shown.tsx';
import { useView } from '../common/storage.ts';
import { newId, type Step, useWork, type Work } from '../common/work.ts';
import { History, type Offer, WorkNotices } from '../common/work-bar.tsx';
import { ItemView } from './item-view.tsx';
import { NameField, WhoIsJudging } from './judge.tsx';
import { type Answers, isComplete } from './questions.ts';
import {
  answeredKeys,
  answersKey,
  earlierSheets,
  hasAnswers,
  itemsFor,
  type Judged,
  type Sheet,
  Sheets,
  seatOf,
  valuesOf,
} from './sheets.ts';

const FIRST_SEAT = '1';
const RENAMING = 'change the name';

export function ReviewPage({ data }: { data: ReviewData }): VNode {
  const [sample, earlier] = useMemo(
    () => joinKeyed(data.items, [...data.earlier, ...recalled<ReviewItem>(data.checksum)]),
    [],
  );
  const known = [...sample, ...earlier];
  const [tab, setTab] = useView('review', { seat: '', position: 0 });
  const seat = tab.seat || FIRST_SEAT;
  const work = useWork<Judged>((key) => seatOf(key) === seat);
  const sheets = useMemo(() => new Sheets(work.entries), [work.entries]);
  const [wasBegun] = useState(sheets.begun.length > 0);
  const itemsAt = (own: string): ReviewItem[] =>
    itemsFor(sample, earlier, ({ key }) => work.get(answersKey(own, key)) !== undefined);
  const offered = earlierSheets(known, sheets);
  useLayoutEffect(() => {
    const answered = new Set([...answeredKeys(), ...sheets.begun.flatMap(([, { answers }]) => Object.keys(answers))]);
    remember(
      data.checksum,
      known.filter((item) => keysOf(item).some((key) => answered.has(key))),
    );
  }, [work.entries]);
  const sit = (next: string): void => {
    const { answers } = new Sheets(work.entries).at(next);
    const firstOpen = itemsAt(next).findIndex((item) => !isComplete(item, answers[item.key]));
    setTab({ seat: next, position: Math.max(firstOpen, 0) });
  };
  const enter = (name: string): void => {
    const next = new Sheets(work.entries).seatNamed(name) ?? newId();
    work.act('give a name', { [next]: { name, id: sheets.at(next).id } });
    sit(next);
  };
  if (sample.length === 0) return <p class="empty">The sample has no pronouns to judge.</p>;
  if (!tab.seat && wasBegun) return <WhoIsJudging itemsAt={itemsAt} begun={sheets.begun} onSeat={sit} onName={enter} />;
  const offers = offered.map((sheet): Offer<Judged> => {
    const { name, id, answers, isDoubtful } = sheet;
    const own = sheets.seatNamed(name) ?? (sheets.at(seat).name || hasAnswers(sheets.at(seat)) ? id : seat);
    const whose = `${name ? `${name}’s` : 'unnamed'} answers about ${counted(Object.keys(answers).length, 'pronoun')}`;
    const doubt = isDoubtful ? ' Restore them only if it compared the same two systems, in the same order.' : '';
    return {
      name: `${name} ${isDoubtful}`,
      text: `This browser holds ${whose} of these texts, from another review page.${doubt}`,
      values: valuesOf(own, hasAnswers(sheets.at(own)) ? { ...sheets.at(own), answers } : sheet),
      onRestored: () => sit(own),
    };
  });
  const items = itemsAt(seat);
  return (
    <Review
      {...{ work, sheets, seat, offers, known }}
      data={{ ...data, items }}
      position={Math.min(tab.position, items.length - 1)}
      onPosition={(position) => setTab({ seat, position })}
      onEnter={enter}
    />
  );
}

interface Props {
  data: ReviewData;
  work: Work<Judged>;
  sheets: Sheets;
  seat: string;
  offers: readonly Offer<Judged>[];
  /** The sample and the items of earlier pages. */
  known: readonly ReviewItem[];
  position: number;
  onPosition(position: number): void;
  /** Hands the tab to the judge of that name. */
  onEnter(name: string): void;
}

function Review({ data, work, sheets, seat, offers, known, position, onPosition, onEnter }: Props): VNode {
  const { items, language } = data;
  const sheet = sheets.at(seat);
  const { name, id } = sheet;
  const item = items[position];
  const complete = items.map((one) => isComplete(one, sheet.answers[one.key]));
  const done = complete.filter(Boolean).length;
  const goTo = (next: number): (() => void) | undefined => items[next] && (() => onPosition(next));
  const [back, forward, firstOpen] = [position - 1, position + 1, complete.indexOf(false)].map(goTo);
  const rename = (to: string): void => {
    if (hasAnswers(sheet) && (sheets.seatNamed(to) ?? seat) === seat) work.act(RENAMING, { [seat]: { name: to, id } });
    else onEnter(to);
  };
  const handOver = (): void => {
    work.travel('undo');
    onEnter(name);
  };
  const answer = (label: string, answers: Answers): void => {
    const key = answersKey(seat, item.key);
    const isRevealing = answers.reveal && !work.get(key)?.reveal;
    onPosition(position);
    work.act(`${label} on pronoun ${position + 1}`, { [key]: answers, [seat]: { name, id } }, label === 'comment');
    if (isRevealing) work.seal(key);
  };
  const show = ({ values }: Step<Judged>): void =>
    goTo(items.findIndex(({ key }) => answersKey(seat, key) in values))?.();
  useKeys({ ArrowLeft: back, ArrowRight: forward, o: firstOpen });
  return (
    <>
      <header class="bar">
        <div class="heading">
          <h1>Pronoun review</h1>
          <p>
            <progress value={done} max={items.length} aria-hidden="true" /> {done} of {items.length} judged
          </p>
        </div>
        <NameField name={name} onName={rename} />
        <History work={work} onShow={show} />
        <Button class="primary" onClick={hasAnswers(sheet) ? () => exportSheet(data, sheet) : undefined}>
          Export judgements
        </Button>
      </header>
      <WorkNotices work={work} offers={offers} />
      <Unplaced noun="answer" stored={answeredKeys} known={[[data.checksum, known]]} />
      {name && work.next('undo')?.label === RENAMING && (
        <section class="notice offer">
          <p>The answers on this page are now {name}’s.</p>
          <Button onClick={handOver}>No, this is another judge</Button>
        </section>
      )}
      {done === items.length && <p class="notice">All are judged. Export them for “antecede pronouns tally”.</p>}
      <main class="review" key={`${seat} ${position}`}>
        <ItemView {...{ item, language }} answers={sheet.answers[item.key] ?? {}} onChange={answer} />
      </main>
      <footer class="bar">
        <Button shortcut="←" isStep onClick={back}>
          Back
        </Button>
        <output>
          Pronoun {position + 1} of {items.length}
        </output>
        <Button shortcut="o" onClick={firstOpen}>
          First open
        </Button>
        <Button class={complete[position] ? 'primary' : undefined} shortcut="→" isStep onClick={forward}>
          Next
        </Button>
      </footer>
    </>
  );
}

function exportSheet(
  { sheet: { title, judgeId, columns, systems }, items }: ReviewData,
  { name, id, answers }: Sheet,
): void {
  const rows = items.map(({ key, row }) => {
    const filled = { ...row, ...answers[key], judge: name, system_a: systems[0], system_b: systems[1] };
    return columns.map((column) => filled[column] ?? '');
  });
  downloadTable(`judgements${name && `-${name}`}.tsv`, [[title, judgeId + id], columns, ...rows]);
}
