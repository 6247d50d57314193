import { axisX, axisY, barX, gridX, plot, text } from '@observablehq/plot';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export interface Bar {
  /** Its row. */
  label: string;
  value: number;
  shown: string;
}

interface Props {
  title: string;
  note?: string;
  bars: readonly Bar[];
  /** The end of the scale, which charts that stand together share. */
  most: number;
  onPick?(index: number): void;
}

const BAR_PITCH = 24;
const LETTER_WIDTH = 6.5;
const MARGINS = { marginRight: 44, marginTop: 2, marginBottom: 22 };

/** One series of bars, each with its name and value beside it, so that nothing rests on colour. */
export function BarChart(props: Props): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    const observer = new ResizeObserver(() => element.replaceChildren(chart(props, element.clientWidth)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [props]);
  return (
    <figure class={props.onPick ? 'chart pickable' : 'chart'}>
      <figcaption>
        <bdi>{props.title}</bdi>
        <small>{props.note}</small>
      </figcaption>
      <div ref={holder} style={{ height: `${heightOf(props.bars)}px` }} />
    </figure>
  );
}

function heightOf(bars: readonly Bar[]): number {
  return bars.length * BAR_PITCH + MARGINS.marginTop + MARGINS.marginBottom;
}

function chart({ title, bars, most, onPick }: Props, width: number): Element {
  const rows = bars.map((_, index) => index);
  const place = { x: 'value', y: rows };
  const svg = plot({
    ...MARGINS,
    marginLeft: LETTER_WIDTH * Math.max(...bars.map(({ label }) => label.length)),
    width,
    height: heightOf(bars),
    ariaLabel: title,
    x: { domain: [0, most || 1] },
    y: { domain: rows, type: 'band', padding: 0.3 },
    marks: [
      gridX({ ticks: 3 }),
      axisX({ ticks: 3, tickSize: 0, label: null }),
      axisY({
        tickSize: 0,
        label: null,
        tickFormat: (row: number) => bars[row].label,
      }),
      barX(bars, { ...place, rx: 2, title: ({ label, shown }: Bar) => `${label}: ${shown}`, className: 'bars' }),
      text(bars, { ...place, text: 'shown', textAnchor: 'start', dx: 5 }),
    ],
  });
  // The page's policy allows its own style sheet only.
  svg.querySelector('style')?.remove();
  for (const [index, bar] of svg.querySelectorAll('.bars > *').entries()) {
    if (onPick) bar.addEventListener('click', () => onPick(index));
  }
  return svg;
}
