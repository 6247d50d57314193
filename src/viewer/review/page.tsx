import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ReviewData } from '../../report/html/pronoun-pages.ts';
import { Button } from '../common/controls.tsx';
import { downloadTable } from '../common/download.ts';
import { useKeys } from '../common/keys.ts';
import { PAGE } from '../common/parts.ts';
import { NOT_STORED, type Stored, useStored } from '../common/stored.ts';
import { TypingGuard } from '../common/typing-guard.tsx';
import { ItemView } from './item-view.tsx';
import { NameField, WhoIsJudging } from './judge.tsx';
import { isComplete } from './questions.ts';
import { cleared, hasAnswers, oldSheets, type Sheet, sheetOf, signed, withAnswers } from './sheets.ts';

const KEYS = 'yn12eos';

/** Who judges in this tab, and which pronoun. */
interface Tab {
  judge: string;
  position: number;
}

export function ReviewPage({ data }: { data: ReviewData }): VNode {
  const { items } = data;
  const work = useStored<Sheet[]>('judgements', []);
  const tab = useStored<Tab | null>(`review:${PAGE.dataset.checksum}`, null, 'sessionStorage');
  const [old] = useState(() => oldSheets(items, work.value));
  const [wasBegun] = useState(() => old.length > 0 || work.value.some((sheet) => hasAnswers(items, sheet)));
  const enter = (judge: string): void => {
    const { answers } = sheetOf(work.value, judge);
    const firstOpen = items.findIndex((item) => !isComplete(item, answers[item.key]));
    tab.change(() => ({ judge, position: Math.max(firstOpen, 0) }));
  };
  if (items.length === 0) return <p class="empty">The sample has no pronouns to judge.</p>;
  if (!tab.value && wasBegun) {
    const restore = ({ name, answers }: Omit<Sheet, 'id'>): void => {
      work.change((sheets) => withAnswers(sheets, name, answers));
      enter(name);
    };
    return <WhoIsJudging {...{ items, old }} sheets={work.value} onName={enter} onRestore={restore} />;
  }
  const own = tab.value ?? { judge: '', position: 0 };
  return <Review {...{ data, work }} tab={own} onTab={(next) => tab.change(() => next)} onJudge={enter} />;
}

interface Props {
  data: ReviewData;
  work: Stored<Sheet[]>;
  tab: Tab;
  onTab(tab: Tab): void;
  onJudge(name: string): void;
}

function Review({ data, work, tab, onTab, onJudge }: Props): VNode {
  const { items, language } = data;
  const { judge, position } = tab;
  const sheet = sheetOf(work.value, judge);
  const item = items[position];
  const complete = items.map((one) => isComplete(one, sheet.answers[one.key]));
  const done = complete.filter(Boolean).length;
  const goTo = (next: number): (() => void) | undefined => items[next] && (() => onTab({ judge, position: next }));
  const [back, forward, firstOpen] = [position - 1, position + 1, complete.indexOf(false)].map(goTo);
  const isBegun = hasAnswers(items, sheet);
  const clear = (): void => {
    if (!confirm(`Delete ${judge ? `${judge}’s` : 'the'} answers on this page from the browser?`)) return;
    work.change((sheets) => cleared(sheets, judge, items));
    onTab({ judge: '', position: 0 });
  };
  const rename = (name: string): void => {
    const maySign = judge === '' && isBegun && !hasAnswers(items, sheetOf(work.value, name));
    if (maySign && confirm(`Are the answers on this page ${name}’s? If not, ${name} begins with an empty page.`)) {
      work.change((sheets) => signed(sheets, name, items));
      onTab({ judge: name, position });
    } else onJudge(name);
  };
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
        <NameField name={judge} onName={rename} />
        <Button onClick={isBegun ? clear : undefined}>Start over</Button>
        <Button class="primary" onClick={isBegun ? () => exportSheet(data, sheet) : undefined}>
          Export judgements
        </Button>
      </header>
      <TypingGuard ownKeys={KEYS} work={work} />
      {work.isAtRisk && <p class="notice">{NOT_STORED}</p>}
      {done === items.length && <p class="notice">All are judged. Export them for “antecede pronouns tally”.</p>}
      <main class="review" key={position}>
        <ItemView
          {...{ item, language }}
          answers={sheet.answers[item.key] ?? {}}
          onChange={(update) => {
            onTab(tab);
            work.change((sheets) =>
              withAnswers(sheets, judge, { [item.key]: update(sheetOf(sheets, judge).answers[item.key] ?? {}) }),
            );
          }}
        />
      </main>
      <footer class="bar">
        <Button shortcut="←" onClick={back}>
          Back
        </Button>
        <output>
          Pronoun {position + 1} of {items.length}
        </output>
        <Button shortcut="o" onClick={firstOpen}>
          First open
        </Button>
        <Button class={complete[position] ? 'primary' : undefined} shortcut="→" onClick={forward}>
          Next
        </Button>
      </footer>
    </>
  );
}

function exportSheet({ sheet: { title, judgeId, columns }, items }: ReviewData, { name, id, answers }: Sheet): void {
  const rows = items.map(({ key, row }) => {
    const filled = { ...row, ...answers[key], judge: name };
    return columns.map((column) => filled[column] ?? '');
  });
  downloadTable(`judgements${name && `-${name}`}.tsv`, [[title, judgeId + id], columns, ...rows]);
}
