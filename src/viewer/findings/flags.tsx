import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { FindingsData } from '../../report/html/findings-report.ts';
import { counted } from '../../support/reporter.ts';
import { Button, Select } from '../common/controls.tsx';
import { MarkLegend } from '../common/excerpts.tsx';
import { Filters } from '../common/filters.tsx';
import { useKeys } from '../common/keys.ts';
import { VirtualList } from '../common/virtual-list.tsx';
import type { Work } from '../common/work.ts';
import { clashingWith, type Decided, type Listed, type Verdict } from './decisions.ts';
import { FlagView } from './flag-view.tsx';
import { SystemMenu } from './system-menu.tsx';
import { repairText, searchFor } from './translations.ts';

const LEAST_FLAG_HEIGHT = 180;
const STATES = Object.entries({ '': 'All', open: 'Open', accept: 'Accepted', reject: 'Rejected' });
const ACTIONS = { accept: 'accept', reject: 'reject', none: 'reopen' };

export interface FlagFilter extends Record<'search' | 'system' | 'check' | 'state', string> {
  threshold: number;
}

/** The flag that the keys act on. Unless it `isInView`, each new object scrolls to it. */
export interface Current {
  key?: string;
  isInView?: boolean;
}

interface Props {
  data: FindingsData;
  all: readonly Listed[];
  noun: string;
  work: Work<Decided>;
  filter: FlagFilter;
  current: Current;
  onFilter(filter: FlagFilter): void;
  onCurrent(current: Current): void;
}

/** What is likely wrong, the likeliest first, to accept or reject. */
export function Flags({ data, all, noun, work, filter, current, onFilter, onCurrent }: Props): VNode {
  // A decided flag stays until the filter changes, so that the list does not move under the hand.
  const kept = useMemo(() => new Set(all.filter(passing(filter, data, work))), [filter]);
  const flags = useMemo(() => {
    // Undo may lead to one that the filter leaves out.
    for (const listed of all) if (listed.key === current.key) kept.add(listed);
    return all.filter((listed) => kept.has(listed));
  }, [kept, current]);
  const first = useMemo(() => flags.find(({ key }) => !work.get(key))?.key, [kept]);
  const index = Math.max(
    flags.findIndex(({ key }) => key === (current.key ?? first)),
    0,
  );
  const goal = useMemo(() => (current.isInView ? undefined : { index }), [current, kept]);
  const [notice, setNotice] = useState<{ key: string; text: string } | undefined>(undefined);
  const goTo = (at: number): void => flags[at] && onCurrent({ key: flags[at].key });
  const decide = (at: number, decision: Verdict | undefined, next = at): void => {
    const { key, flag, system } = flags[at];
    const clashing = decision === 'accept' && clashingWith(flags[at], work);
    const label = `${ACTIONS[decision ?? 'none']} “${flag.about.translation}” in line ${flag.about.line}`;
    if (!clashing) work.act(label, { [key]: decision ? { decision, checksum: system.checksum } : null });
    const text =
      clashing && `The accepted repair ${repairText(clashing.about.words)} changes the same word. Reject that first.`;
    setNotice(text ? { key, text } : undefined);
    goTo(flags[next] && !clashing ? next : at);
  };
  // The keys never act on a flag that has been scrolled away.
  const follow = (seen: readonly number[]): void => {
    if (seen.length > 0 && !seen.includes(index)) onCurrent({ key: flags[seen[0]].key, isInView: true });
  };
  useKeys({
    j: () => goTo(index + 1),
    k: () => goTo(index - 1),
    a: flags[index] && (() => decide(index, 'accept', index + 1)),
    x: flags[index] && (() => decide(index, 'reject', index + 1)),
    o: flags[index] && (() => decide(index, undefined)),
  });
  return (
    <>
      <FlagFilters {...{ data, filter, onFilter }} />
      <main class="cases">
        <div class="list-head">
          <output>
            {counted(flags.length, noun)}, {flags.filter(({ key }) => work.get(key)).length} decided
          </output>
          <MarkLegend isGeneral={data.check !== undefined} />
          <Button class="step" shortcut="k" isStep onClick={() => goTo(index - 1)}>
            Previous
          </Button>
          <Button class="step" shortcut="j" isStep onClick={() => goTo(index + 1)}>
            Next
          </Button>
        </div>
        <VirtualList
          label="Flags"
          count={flags.length}
          leastHeight={LEAST_FLAG_HEIGHT}
          version={kept}
          goal={goal}
          onView={follow}
          draw={(at) => (
            <FlagView
              listed={flags[at]}
              language={data.language}
              decision={work.get(flags[at].key)?.decision}
              isCurrent={at === index}
              notice={notice?.key === flags[at].key ? notice.text : undefined}
              onChoose={() => onCurrent({ key: flags[at].key, isInView: true })}
              onDecide={(decision) => decide(at, decision)}
            />
          )}
        />
      </main>
    </>
  );
}

function FlagFilters({ data, filter, onFilter }: Pick<Props, 'data' | 'filter' | 'onFilter'>): VNode {
  const set = (change: Partial<FlagFilter>): void => onFilter({ ...filter, ...change });
  const checks = data.check?.checks.map((check) => [check, check] as const);
  return (
    <Filters
      search={filter.search}
      onSearch={(search) => set({ search })}
      active={[filter.search, filter.system, filter.check, filter.state].filter(Boolean).length}
    >
      <SystemMenu systems={data.systems} value={filter.system} onChange={(system) => set({ system })} />
      {checks && (
        <Select
          label="Check"
          value={filter.check}
          options={[['', 'All'], ...checks]}
          onChange={(check) => set({ check })}
        />
      )}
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
function passing(filter: FlagFilter, { systems }: FindingsData, work: Work<Decided>): (listed: Listed) => boolean {
  const { search, system, check, threshold, state } = filter;
  const isFound = searchFor(search);
  return ({ key, flag, system: own }) => {
    const decision = work.get(key)?.decision ?? 'open';
    const isListed =
      (state === '' || state === decision) && (flag.probability >= threshold || (state !== '' && decision !== 'open'));
    return (
      isListed &&
      (!system || own === systems[Number(system)]) &&
      (!check || flag.about.check === check) &&
      isFound(flag)
    );
  };
}
