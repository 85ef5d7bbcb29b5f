/** Whole numbers below this add and multiply exactly, or else land visibly above it. */
const EXACT = 2 ** 50;

/** Takes a multiple of row j from row i, unless the record of the change would lose exactness. */
function subtract(rows: number[][], change: number[][], i: number, j: number, times: number): boolean {
  for (let l = 0; l < change.length; l++) if (!(Math.abs(change[i][l] - times * change[j][l]) < EXACT)) return false;
  for (let l = 0; l < change.length; l++) change[i][l] -= times * change[j][l];
  for (let l = 0; l < rows[i].length; l++) rows[i][l] -= times * rows[j][l];
  return true;
}

function swapBack(rows: number[][], i: number): void {
  const row = rows[i];
  rows[i] = rows[i - 1];
  rows[i - 1] = row;
}

function product(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let l = 0; l < a.length; l++) total += a[l] * b[l];
  return total;
}

/**
 * Lattice reduction of `rows` in floating point, in at most `steps` steps. It gives the change of basis, which is
 * exact and unimodular whatever the rounding did: only how well it reduces is in doubt.
 */
export function roughReduction(rows: number[][], steps: number): number[][] {
  const change = rows.map((_, i) => rows.map((_, j): number => (i === j ? 1 : 0)));
  const normals = rows.map((row) => row.slice());
  const squares = rows.map(() => 0);
  for (let i = 0, step = 0; i < rows.length && step < steps; step++) {
    const normal = normals[i];
    let last = 0;
    for (let l = 0; l < normal.length; l++) normal[l] = rows[i][l];
    for (let j = i - 1; j >= 0; j--) {
      let part = product(normal, normals[j]) / squares[j];
      const times = Math.round(part);
      if (times !== 0) {
        if (!subtract(rows, change, i, j, times)) return change;
        for (let l = 0; l < normal.length; l++) normal[l] -= times * rows[j][l];
        part -= times;
      }
      for (let l = 0; l < normal.length; l++) normal[l] -= part * normals[j][l];
      if (j === i - 1) last = part;
    }
    squares[i] = product(normal, normal);
    if (i > 0 && squares[i] < (0.97 - last * last) * squares[i - 1]) {
      swapBack(rows, i);
      swapBack(change, i);
      i--;
    } else i++;
  }
  return change;
}
