import type { VNode } from 'preact';
import type { Chart } from '../../report/html/system-scores.ts';

/** One series of bars, each with its name and value beside it, so that nothing rests on colour. */
export function BarChart({ title, note, bars, most, onPick }: Chart & { onPick?(index: number): void }): VNode {
  const share = (value: number): string => `${(100 * value) / (most || 1)}%`;
  const Row = onPick ? 'button' : 'div';
  return (
    <figure class="chart">
      <figcaption>
        <bdi>{title}</bdi>
        <small>{note}</small>
      </figcaption>
      <div class="bars">
        {bars.map(({ label, value, shown, interval }, index) => (
          <Row onClick={onPick && (() => onPick(index))}>
            <bdi class="name">{label}</bdi>
            <span class="track">
              <span class="length" style={{ width: share(value) }} />
              {interval && (
                <span
                  class="interval"
                  style={{ left: share(interval.low), width: share(interval.high - interval.low) }}
                />
              )}
            </span>
            <span class="value">{shown}</span>
          </Row>
        ))}
      </div>
    </figure>
  );
}
