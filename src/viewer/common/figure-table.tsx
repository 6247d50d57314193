import type { VNode } from 'preact';
import type { Cell, Table } from '../../report/table.ts';

export function cellText(cell: Cell): string {
  if (cell === null) return '–';
  if (typeof cell === 'string') return cell;
  return typeof cell === 'number' ? cell.toFixed(2) : cell.count.toLocaleString('en-US');
}

interface Props {
  table: Table;
  /** `column` does not count the rows' names. */
  draw?(cell: Cell, row: number, column: number): VNode | string;
}

/** A table of the terminal's, whose first column names the rows. */
export function FigureTable({ table: { title, header, rows }, draw = cellText }: Props): VNode {
  return (
    <div class="figure-table">
      <table>
        <caption>
          <span class="title">{title}</span>
        </caption>
        <thead>
          <tr>{header.map((name) => (name ? <th scope="col">{name}</th> : <td />))}</tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr>
              <th scope="row">{cellText(name)}</th>
              {cells.map((cell, column) => (
                <td>{draw(cell, row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
