// /play: its state, and what follows from it outside the view.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Invitation } from "../../../api/invitation.ts";
import { armAlarm, soundAlarm } from "../../../browser/alarm.ts";
import { loadBoardWords } from "../../../browser/board-words.ts";
import { isListed } from "../../../browser/catalog.ts";
import { explain } from "../../../browser/explain.ts";
import { writeHistory } from "../../../browser/history.ts";
import { openInvitation } from "../../../browser/invitation.ts";
import { createKeptStore } from "../../../browser/kept-store.ts";
import { savedBoards } from "../../../browser/met-boards.ts";
import { type BrowserSite, mount, serverState } from "../../../browser/mount.tsx";
import { keepOffline, languageAtHand, setBusy } from "../../../browser/offline.ts";
import { rememberedOptions } from "../../../browser/settings.ts";
import { stayAwake } from "../../../browser/stay-awake.ts";
import type { Board } from "../../../engine/board/board.ts";
import { readCanonical } from "../../../engine/board/canonical.ts";
import { dayOf, daysBefore } from "../../../engine/game/day.ts";
import { type Game, isOver, liveRound } from "../../../engine/game/solo/game.ts";
import { meet } from "../../../engine/game/solo/met-boards.ts";
import type { Store } from "../../../ui/store.ts";
import { reduce } from "../reduce.ts";
import {
  blankState,
  gameInView,
  gameOnShow,
  isTimeJustUp,
  needsConsent,
  type PlayAction,
  type PlayState,
} from "../state.ts";
import { PlayView } from "../view.tsx";
import { openSaved, type Saved } from "./saved.ts";

type PlaySite = BrowserSite<"play" | "timer">;
type PlayStore = Store<PlayState, PlayAction>;

/** After this long, someone who opens the page wants a new game rather than the last one's results. */
const RESULTS_KEEP_MS = 60 * 60 * 1000;

/** It is there before any game is on show. */
const kit = signal<typeof import("./kit.ts") | undefined>(undefined);

export async function start(site: PlaySite): Promise<void> {
  // The Worker has read the link already, unless the service worker stood in for it or the link is faulty.
  const invitation = serverState() as Invitation | null;
  const [saved, link] = await Promise.all([openSaved(), invitation ? { invitation } : openInvitation(site)]);
  const kept = createKeptStore(reduce, firstState(site, saved, link), { ...saved, metBoards: savedBoards });
  const { state } = kept;
  const dispatch = (action: PlayAction) => kept.dispatch({ ...action, now: Date.now() });
  dispatch({ type: "tick" });
  // A stored language may no longer be served, or with no connection may not be on the device.
  const { lang: stored } = state.peek().settings;
  void languageAtHand(isListed(stored) ? stored : rememberedOptions().lang).then((lang) => {
    if (lang !== stored && state.peek().settings.lang === stored) dispatch({ type: "set", changes: { lang } });
  });
  document.addEventListener("visibilitychange", () => dispatch({ type: "tick" }));

  fetchWords({ state, dispatch }, site);
  followState(state);
  mount(site, () => {
    const [props, shown, GameView] = [{ state: state.value, dispatch }, gameOnShow(state.value), kit.value?.GameView];
    const gameView = shown && GameView && <GameView {...props} {...shown} isKept={kept.isKept.value} />;
    return <PlayView {...props} gameView={gameView} />;
  });
}

/** What holds where nothing is stored. */
function firstState(site: PlaySite, saved: Saved, link: Pick<PlayState, "invitation" | "problem">): PlayState {
  const [blank, { lang, ...options }] = [blankState(), rememberedOptions()];
  const [game, recent = []] = [saved.game.read(), saved.records.read()?.recent];
  const isSeen = ({ startedAt, round, isRecorded }: Game) =>
    isRecorded || round.stopped || recent.some((each) => each.startedAt === startedAt);
  const isStale = game && isSeen(game) && Date.now() - game.startedAt > RESULTS_KEEP_MS;
  // Somewhere it is already tomorrow.
  const isEarly = (link.invitation?.day ?? "") > daysBefore(dayOf(new Date()), -1);
  return {
    ...blank,
    ...(isEarly ? { problem: site.texts.play.dayToCome } : link),
    settings: { ...blank.settings, lang, options },
    metBoards: recent.reduce<readonly string[]>((met, { round, lang }) => meet(met, round.board, lang), []),
    setAside: isStale || isEarly || link.problem ? game?.startedAt : undefined,
  };
}

/** Deals the round that was ordered, and finds the words of the game in view. The clock never starts without them. */
function fetchWords({ state, dispatch }: PlayStore, site: PlaySite): void {
  const order = computed(() => (needsConsent(state.value) ? undefined : state.value.order));
  const unrefereed = computed(() => (gameOnShow(state.value) ? undefined : gameInView(state.value)?.startedAt));

  async function load(lang: string, findBoard: () => Board | Promise<Board>) {
    const words = await loadBoardWords(site.services, lang, findBoard);
    // A browser never retries an import that failed, so the code comes once the words have shown a way through.
    const { loadTexts } = site.services;
    const [code, texts] = await Promise.all([import("./kit.ts"), loadTexts("engine"), loadTexts("round")]);
    kit.value = code;
    return { ...code, ...words, dictionary: words.dictionaryFor([]), texts };
  }
  /** A board that is made for a goal has to wait for the dictionary. */
  async function serversBoard({ board, goal, lang, size, day }: Invitation): Promise<Board> {
    if (board) return board;
    if (goal) throw new Error("Only the page makes such a board.");
    const rolled = await site.services.callApi<{ board: string }>("board", { lang, size: size?.toString(), date: day });
    return readCanonical(rolled.board) as Board;
  }
  /** An outcome that is no longer wanted when it comes is dropped. */
  function whenever<Wish>(
    wish: { value: Wish | undefined; peek(): Wish | undefined },
    fulfil: (wish: Wish) => Promise<PlayAction>,
  ) {
    effect(() => {
      const wished = wish.value;
      if (wished === undefined) return;
      untracked(() => fulfil(wished))
        .catch(async (error): Promise<PlayAction> => ({ type: "failed", problem: await explain(site, error) }))
        .then((outcome) => wish.peek() === wished && dispatch(outcome));
    });
  }

  whenever(order, async ({ terms }) => {
    const { deal, Referee, dictionary, dictionaryFor, texts, ...found } = await load(terms.lang, () =>
      serversBoard(terms),
    );
    const { board, goal } = deal({ ...terms, board: found.board ?? terms.board }, dictionary);
    return {
      type: "dealt",
      board,
      goal,
      referee: new Referee(board, dictionary, { ...terms.options, goal, texts }, dictionaryFor),
    };
  });
  whenever(unrefereed, async (game) => {
    const { lang, round, goal } = gameInView(state.peek()) as Game;
    const { Referee, dictionary, dictionaryFor, texts } = await load(lang, () => round.board);
    return {
      type: "refereed",
      game,
      referee: new Referee(round.board, dictionary, { ...round.options, goal, texts }, dictionaryFor),
    };
  });
}

function followState(state: PlayStore["state"]): void {
  function watch<Value>(select: (state: PlayState) => Value, act: (value: Value) => unknown): void {
    const selected = computed(() => select(state.value));
    effect(() => {
      const { value } = selected;
      untracked(() => act(value));
    });
  }
  const isSandRunning = (state: PlayState) => {
    const game = gameOnShow(state)?.game;
    return (
      game !== undefined && !game.isRecorded && game.round.timer.length !== null && game.round.timer.since !== null
    );
  };

  watch((state) => (gameInView(state) ?? state.invitation ?? state.settings).lang, keepOffline);
  watch((state) => {
    const game = gameInView(state);
    return game !== undefined && !isOver(game);
  }, setBusy);
  watch(isSandRunning, stayAwake);
  watch(isSandRunning, (isRunning) => isRunning && armAlarm());
  watch(isTimeJustUp, (isUp) => isUp && soundAlarm());
  // Once the link is dealt with, a reload resumes the round instead of offering the link's board again.
  watch(
    ({ invitation, problem }) => !invitation && !problem,
    (isDone) => isDone && writeHistory(null, "/play"),
  );
  watch(
    (state) => {
      const game = gameOnShow(state)?.game;
      return game === state.game && isOver(game) ? liveRound(game) : undefined;
    },
    (ended) => {
      const shown = gameOnShow(state.peek());
      if (ended && shown) kit.peek()?.noteWordsOf(shown.game, shown.referee);
    },
  );
}
