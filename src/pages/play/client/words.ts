// The dictionaries behind /play: for a new round, for one that is shown again, and for My words.
import { computed, effect, untracked } from "@preact/signals";
import type { Invitation } from "../../../api/invitation.ts";
import { loadBoardWords } from "../../../browser/board-words.ts";
import { explain } from "../../../browser/explain.ts";
import type { BrowserSite } from "../../../browser/mount.tsx";
import { whenever } from "../../../browser/whenever.ts";
import type { Board } from "../../../engine/board/board.ts";
import { type Game, liveRound } from "../../../engine/game/solo/game.ts";
import { unnotedGames } from "../../../engine/game/solo/records.ts";
import type { Referee } from "../../../engine/game/solo/referee.ts";
import type { Store } from "../../../ui/store.ts";
import { gameInView, gameOnShow, needsConsent, type PlayAction, type PlayState } from "../state.ts";

export type PlaySite = BrowserSite<"play" | "timer">;
export type PlayStore = Store<PlayState, PlayAction>;

/** Deals the round that was ordered, and finds the words of the game in view. The clock never starts without them. */
export function fetchWords({ state, dispatch }: PlayStore, site: PlaySite): void {
  const order = computed(() => (needsConsent(state.value) ? undefined : state.value.order));
  const unrefereed = computed(() => (gameOnShow(state.value) ? undefined : gameInView(state.value)?.startedAt));
  const failed = async (error: unknown): Promise<PlayAction> => ({
    type: "failed",
    problem: await explain(site, error),
  });
  const refereed = async (game: number): Promise<PlayAction> => ({
    type: "refereed",
    game,
    referee: await refereeOf(site, gameInView(state.peek()) as Game),
  });
  whenever(order, ({ terms }) => dealRound(site, terms).catch(failed), dispatch);
  whenever(unrefereed, (game) => refereed(game).catch(failed), dispatch);
}

/**
 * Gives My words each round in the records, however that ended and whether or not its results are shown. A round whose
 * dictionary cannot be had stays unnoted until the next visit.
 */
export function noteMyWords({ state, dispatch }: PlayStore, site: PlaySite): void {
  const records = computed(() => state.value.records);
  const begun = new Set<string>();
  async function note(game: Game): Promise<void> {
    const { refereed } = state.peek();
    const referee = await (refereed?.game === game.startedAt ? refereed.referee : refereeOf(site, game));
    (await import("./dealer.ts")).noteWordsOf(game, referee);
    dispatch({ type: "words-noted", game });
  }
  effect(() => {
    for (const game of unnotedGames(records.value)) {
      const task = `${game.startedAt} ${liveRound(game).guesses.length}`;
      if (!begun.has(task)) untracked(() => note(game)).catch(() => {});
      begun.add(task);
    }
  });
}

/** A board's words, with the code and texts of a round, so that the clock never runs while something is still to come. */
async function load({ services }: PlaySite, lang: string, findBoard: () => Board | Promise<Board>) {
  const words = await loadBoardWords(services, lang, findBoard);
  // A browser never retries an import that failed, so the code comes once the words have shown a way through.
  const [{ deal, newReferee }, texts] = await Promise.all([
    import("./dealer.ts"),
    services.loadTexts("engine"),
    services.loadTexts("round"),
    import("../game-view.tsx"),
  ]);
  return { deal, newReferee, words, texts };
}

async function dealRound(site: PlaySite, terms: Invitation): Promise<PlayAction> {
  const { deal, newReferee, words, texts } = await load(site, terms.lang, () => serversBoard(site, terms));
  const dealt = deal(terms, words);
  return { type: "dealt", ...dealt, referee: newReferee({ ...terms, ...dealt }, words, texts) };
}

async function refereeOf(site: PlaySite, { lang, round, goal }: Game): Promise<Referee> {
  const { newReferee, words, texts } = await load(site, lang, () => round.board);
  return newReferee({ ...round, goal }, words, texts);
}

/** While the dictionary is slow to come. A board that is made for a goal has to wait for it. */
async function serversBoard({ services }: PlaySite, { board, goal, lang, size, day }: Invitation): Promise<Board> {
  if (board) return board;
  if (goal) throw new Error("Only the page makes such a board.");
  const rolled = await services.callApi<{ board: string }>("board", { lang, size: size?.toString(), date: day });
  const { readCanonical } = await import("../../../engine/board/canonical.ts");
  return readCanonical(rolled.board) as Board;
}
