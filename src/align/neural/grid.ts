/** A value for each source word (row) and target word (column). */
export interface Grid {
  rows: number;
  columns: number;
  values: Float64Array;
}

export function transposed({ rows, columns, values }: Grid): Grid {
  const swapped = new Float64Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) swapped[column * rows + row] = values[row * columns + column];
  }
  return { rows: columns, columns: rows, values: swapped };
}

/** Folds each row and each column into one value. */
export function margins(
  { rows, columns, values }: Grid,
  fold: (a: number, b: number) => number,
  start: number,
): { ofRow: Float64Array; ofColumn: Float64Array } {
  const ofRow = new Float64Array(rows).fill(start);
  const ofColumn = new Float64Array(columns).fill(start);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      ofRow[row] = fold(ofRow[row], values[cell]);
      ofColumn[column] = fold(ofColumn[column], values[cell]);
    }
  }
  return { ofRow, ofColumn };
}
