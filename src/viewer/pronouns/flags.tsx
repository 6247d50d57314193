import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { PronounReportData } from '../../report/html/pronoun-pages.ts';
import { counted } from '../../support/reporter.ts';
import { Button, Select } from '../common/controls.tsx';
import { MarkLegend } from '../common/excerpts.tsx';
import { Filters } from '../common/filters.tsx';
import { useKeys } from '../common/keys.ts';
import type { Stored } from '../common/stored.ts';
import { TypingGuard } from '../common/typing-guard.tsx';
import { VirtualList } from '../common/virtual-list.tsx';
import { clashingWith, type Decisions } from './decisions.ts';
import { FlagView } from './flag-view.tsx';
import { SystemMenu } from './system-menu.tsx';
import { repairText, searchFor, type Translation, translationsOf } from './translations.ts';

const LEAST_FLAG_HEIGHT = 200;
const KEYS = 'ajkux';
const STATES = Object.entries({ '': 'All', open: 'Open', accept: 'Accepted', reject: 'Rejected' });

export interface FlagFilter {
  search: string;
  system: string;
  threshold: number;
  state: string;
}

/** The flag that the keys act on. Each new list begins at its first open one. */
interface Place {
  flags: readonly Translation[];
  index: number;
  notice?: string;
}

interface Props {
  data: PronounReportData;
  work: Stored<Decisions>;
  filter: FlagFilter;
  onFilter(filter: FlagFilter): void;
}

/** The pronouns that are likely wrong, the likeliest first, to accept or reject. */
export function Flags({ data: { systems, language }, work, filter, onFilter }: Props): VNode {
  const decisions = work.value;
  // A decided flag stays until the filter changes, so that the list does not move under the hand.
  const flags = useMemo(() => flagsOf(translationsOf(systems, filter.system), filter, decisions), [filter]);
  const first = useMemo(
    (): Place => ({
      flags,
      index: Math.max(
        flags.findIndex(({ item }) => !decisions[item.key]),
        0,
      ),
    }),
    [flags],
  );
  const [chosen, choose] = useState(first);
  const current = chosen.flags === flags ? chosen : first;
  const goTo = (index: number): void => flags[index] && choose({ flags, index });
  const decide = (index: number, decision: Decisions[string], next = index): void => {
    const clashing = decision === 'accept' && clashingWith(flags[index], decisions);
    if (clashing) {
      const notice = `The accepted repair ${repairText(clashing.suggestion?.words)} changes the same word. Reject that first.`;
      choose({ flags, index, notice });
    } else {
      work.change((before) => ({ ...before, [flags[index].item.key]: decision }));
      goTo(flags[next] ? next : index);
    }
  };
  const { index } = current;
  useKeys({
    j: () => goTo(index + 1),
    k: () => goTo(index - 1),
    a: flags[index] && (() => decide(index, 'accept', index + 1)),
    x: flags[index] && (() => decide(index, 'reject', index + 1)),
    u: flags[index] && (() => decide(index, undefined)),
  });
  const decided = flags.filter(({ item }) => decisions[item.key]).length;
  return (
    <>
      <TypingGuard ownKeys={KEYS} work={work} />
      <FlagFilters {...{ systems, filter, onFilter }} />
      <main class="cases">
        <div class="list-head">
          <output>
            {counted(flags.length, 'flag')}, {decided} decided
          </output>
          <MarkLegend />
          <Button class="step" shortcut="k" onClick={() => goTo(index - 1)}>
            Previous
          </Button>
          <Button class="step" shortcut="j" onClick={() => goTo(index + 1)}>
            Next
          </Button>
        </div>
        <VirtualList
          label="Flags"
          count={flags.length}
          leastHeight={LEAST_FLAG_HEIGHT}
          version={flags}
          goal={current}
          draw={(at) => (
            <FlagView
              flag={flags[at]}
              language={language}
              decision={decisions[flags[at].item.key]}
              isCurrent={at === index}
              notice={at === index ? current.notice : undefined}
              onDecide={(decision) => decide(at, decision)}
            />
          )}
        />
      </main>
    </>
  );
}

function FlagFilters({
  systems,
  filter,
  onFilter,
}: Pick<Props, 'filter' | 'onFilter'> & Pick<PronounReportData, 'systems'>): VNode {
  const set = (change: Partial<FlagFilter>): void => onFilter({ ...filter, ...change });
  return (
    <Filters
      search={filter.search}
      onSearch={(search) => set({ search })}
      active={[filter.search, filter.system, filter.state].filter(Boolean).length}
    >
      <SystemMenu systems={systems} value={filter.system} onChange={(system) => set({ system })} />
      <label class="field">
        <span>Threshold {filter.threshold.toFixed(2)}</span>
        <input
          type="range"
          aria-label="Threshold"
          min={0}
          max={1}
          step={0.01}
          value={filter.threshold}
          onInput={(event) => set({ threshold: event.currentTarget.valueAsNumber })}
        />
      </label>
      <Select label="Decision" value={filter.state} options={STATES} onChange={(state) => set({ state })} />
    </Filters>
  );
}

/** Accepted and rejected flags are listed whatever the threshold, since the export has them all. */
function flagsOf(
  all: readonly Translation[],
  { search, threshold, state }: FlagFilter,
  decisions: Decisions,
): Translation[] {
  const passes = ({ item: { key, errorProbability } }: Translation): boolean => {
    const isFlagged = errorProbability > 0 && errorProbability >= threshold;
    if (state === '') return isFlagged;
    return state === 'open' ? isFlagged && !decisions[key] : decisions[key] === state;
  };
  return all
    .filter(passes)
    .filter(searchFor(search))
    .sort((a, b) => b.item.errorProbability - a.item.errorProbability);
}
