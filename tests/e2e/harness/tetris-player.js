// A plain Tetris player that knows only the rows of `#board` and the keys.

/** Each piece's matrix as it spawns. */
const MATRICES = {
  i: ["....", "####", "....", "...."],
  o: ["##", "##"],
  t: [".#.", "###", "..."],
  s: [".##", "##.", "..."],
  z: ["##.", ".##", "..."],
  j: ["#..", "###", "..."],
  l: ["..#", "###", "..."],
};

export const LETTER_KEYS = { left: "KeyA", right: "KeyD", turn: "KeyW" };
export const ARROW_KEYS = { left: "ArrowLeft", right: "ArrowRight", turn: "ArrowUp" };

function cellsMatching(rows, pattern) {
  return rows.flatMap((row, y) => [...row].flatMap((letter, x) => (pattern.test(letter) ? [{ x, y, letter }] : [])));
}

export const fallingCells = (rows) => cellsMatching(rows, /[a-z]/);
export const lockedCells = (rows) => cellsMatching(rows, /[A-Z#]/);
export const fallingKind = (rows) => fallingCells(rows)[0]?.letter;
export const leftEdge = (rows) => Math.min(...fallingCells(rows).map(({ x }) => x));
export const withoutFalling = (rows) => rows.map((row) => row.replace(/[a-z]/g, "."));

/** The keys that turn and move a piece, not yet touched, to a good place above the stack. */
export function keysToPlace(rows, keys = ARROW_KEYS) {
  const stack = withoutFalling(rows);
  const matrix = MATRICES[fallingKind(rows)];
  const spawnX = Math.floor((10 - matrix.length) / 2);
  const options = [];
  let cells = cellsMatching(matrix, /#/);
  for (let turns = 0; turns < 4; turns++) {
    for (let shift = -5; shift <= 5; shift++) {
      const landed = dropped(stack, cells.map(({ x, y }) => ({ x: x + spawnX + shift, y })));
      if (landed) options.push({ turns, shift, cost: untidiness(landed) });
    }
    cells = cells.map(({ x, y }) => ({ x: matrix.length - 1 - y, y: x }));
  }
  const { turns = 0, shift = 0 } = options.sort((a, b) => a.cost - b.cost)[0] ?? {};
  return [...Array(turns).fill(keys.turn), ...Array(Math.abs(shift)).fill(shift < 0 ? keys.left : keys.right)];
}

/** The stack once the cells have landed and full rows have gone, or null if they don't fit. */
function dropped(stack, cells) {
  const fits = (fall) => cells.every(({ x, y }) => stack[y + fall]?.[x] === ".");
  if (!fits(0)) return null;
  let fall = 0;
  while (fits(fall + 1)) fall++;
  const grid = stack.map((row) => [...row]);
  for (const { x, y } of cells) grid[y + fall][x] = "#";
  return grid.filter((row) => row.includes("."));
}

function untidiness(grid) {
  const columns = grid[0].map((_, x) => grid.map((row) => row[x]).join("").replace(/^\.+/, ""));
  const sum = (measure) => columns.reduce((total, column, x) => total + measure(column, x), 0);
  const height = sum((column) => column.length);
  const holes = sum((column) => column.split(".").length - 1);
  const steps = sum((column, x) => Math.abs(column.length - (columns[x + 1] ?? column).length));
  return 2 * height + 6 * holes + steps;
}
