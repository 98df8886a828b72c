// The rules of the game, written as plainly as possible and sharing no code with the engine.

export function touching(board, a, b) {
  const rows = Math.abs(Math.floor(a / board.columns) - Math.floor(b / board.columns));
  return Math.max(rows, Math.abs((a % board.columns) - (b % board.columns))) === 1;
}

/** Every path that spells the word, by trying every cell at every step. */
function* pathsOf(board, word, path = []) {
  if (word === "") yield path;
  for (const [cell, tile] of board.tiles.entries()) {
    if (tile === "" || word === "" || !(tile === "*" || word.startsWith(tile)) || path.includes(cell)) continue;
    if (path.length === 0 || touching(board, path.at(-1), cell))
      yield* pathsOf(board, word.slice(tile.length), [...path, cell]);
  }
}

export function pointsOf(word, rules = "letters") {
  const { length } = [...word];
  if (rules === "letters") return length;
  if (rules === "hunt") return length <= 3 ? 100 : length <= 5 ? 400 * (length - 3) : 400 * length - 1000;
  if (rules === "super" && length >= 9) return 2 * length;
  return length <= 4 ? 1 : length === 5 ? 2 : length === 6 ? 3 : length === 7 ? 5 : 11;
}

/** `entries` are `{word, common, offensive}`, each word once. */
export function reasonsOf(board, entries, word, { rules = "letters", min, distinct, list = "all" }) {
  const letters = [...word];
  const entry = entries.find((each) => each.word === word);
  const listed = entry && (list === "all" || (!entry.offensive && (list === "family" || entry.common)));
  return [
    letters.length < (min ?? { letters: 1, classic: 3, big: 4, super: 4, hunt: 3 }[rules]) && "too-short",
    !listed && "not-in-dictionary",
    pathsOf(board, word).next().done && "not-on-board",
    distinct && new Set(letters).size < letters.length && "repeated-letter",
  ].filter(Boolean);
}

export function validWords(board, entries, options) {
  const words = entries.map(({ word }) => word);
  return words.filter((word) => reasonsOf(board, entries, word, options).length === 0).sort();
}

export function hintOf(board, entries, prefix, options) {
  const words = validWords(board, entries, options);
  const longer = words.filter((word) => word.startsWith(prefix) && word !== prefix);
  const letters = [...new Set(longer.map((word) => word[prefix.length]))].map((letter) => {
    const through = longer.filter((word) => word[prefix.length] === letter);
    const cells = new Set();
    for (const word of through) {
      for (const path of pathsOf(board, word)) {
        cells.add(path.flatMap((cell) => [...board.tiles[cell]].map(() => cell))[prefix.length]);
      }
    }
    return { letter, words: through.length, cells: [...cells].sort((a, b) => a - b) };
  });
  return { isWord: words.includes(prefix), letters };
}
