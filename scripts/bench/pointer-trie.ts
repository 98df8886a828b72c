// The textbook search, as a yardstick: walk every path on the board through a trie of objects.
import { neighbours } from "../../src/engine/board/board.ts";
import { RULES } from "../../src/engine/search/rules.ts";
import type { Board } from "../../src/index.ts";

class TrieNode {
  readonly next: (TrieNode | undefined)[] = [];
  points = 0;
  foundIn = 0;
}

const letterAt = (text: string, index: number) => text.charCodeAt(index) - "a".charCodeAt(0);

export class PointerTrie {
  /** How many tiles the latest search added to a path. */
  steps = 0;
  readonly #root = new TrieNode();
  readonly #neighboursByShape = new Map<string, number[][]>();
  #searches = 0;

  constructor(words: Iterable<string>) {
    for (const word of words) {
      let node = this.#root;
      for (let index = 0; index < word.length; index++) node = node.next[letterAt(word, index)] ??= new TrieNode();
      node.points = word.length >= RULES.classic.min ? RULES.classic.points(word.length) : 0;
    }
  }

  /** The board's points under the classic rules. It stops once it has taken more steps than the limit. */
  points(board: Board, stepLimit = Number.POSITIVE_INFINITY): number {
    const { tiles } = board;
    const near = this.#neighboursOn(board);
    const used = tiles.map((tile) => tile === "");
    const search = ++this.#searches;
    let points = 0;
    this.steps = 0;

    const extend = (from: TrieNode, cells: readonly number[]) => {
      for (const cell of cells) {
        if (used[cell]) continue;
        const tile = tiles[cell]!;
        let node = from.next[letterAt(tile, 0)];
        if (tile.length > 1) node = node?.next[letterAt(tile, 1)];
        if (!node || this.steps > stepLimit) continue;
        this.steps++;
        if (node.foundIn !== search) points += node.points;
        node.foundIn = search;
        used[cell] = true;
        extend(node, near[cell]!);
        used[cell] = false;
      }
    };
    extend(this.#root, [...tiles.keys()]);
    return points;
  }

  #neighboursOn(board: Board): number[][] {
    const shape = `${board.rows}x${board.columns}`;
    const near = this.#neighboursByShape.get(shape) ?? board.tiles.map((_, cell) => neighbours(board, cell));
    this.#neighboursByShape.set(shape, near);
    return near;
  }
}
