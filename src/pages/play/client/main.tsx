// /play, and /embed, which is one round of it with nothing stored.
import type { Invitation } from "../../../api/invitation.ts";
import { isListed } from "../../../browser/catalog.ts";
import { openInvitation } from "../../../browser/invitation.ts";
import { createKeptStore } from "../../../browser/kept-store.ts";
import { mount } from "../../../browser/mount.tsx";
import { languageAtHand } from "../../../browser/offline.ts";
import { rememberedOptions } from "../../../browser/settings.ts";
import { dayOf, daysBefore } from "../../../engine/game/day.ts";
import type { Game } from "../../../engine/game/solo/game.ts";
import { meet } from "../../../engine/game/solo/met-boards.ts";
import { createStore, type Store } from "../../../ui/store.ts";
import { reduce, type TimedAction } from "../reduce.ts";
import { blankState, type PlayState } from "../state.ts";
import { PlayView } from "../view.tsx";
import { followClock, followPage } from "./effects.ts";
import { openSaved, type Saved } from "./saved.ts";
import { fetchWords, noteMyWords, type PlaySite, type PlayStore } from "./words.ts";

/** After this long, someone who opens the page wants a new game rather than the last one's results. */
const RESULTS_KEEP_MS = 60 * 60 * 1000;

export function start(site: PlaySite): Promise<void> {
  return location.pathname.endsWith("/embed") ? startEmbedded(site) : startPage(site);
}

async function startPage(site: PlaySite): Promise<void> {
  const [saved, link] = await Promise.all([openSaved(), openInvitation(site)]);
  const { invitation, problem } = unlessEarly(site, link);
  const kept = createKeptStore(reduce, firstState(saved, problem), saved);
  const store = run(site, kept, invitation);
  const { state, dispatch } = store;
  // A stored language may no longer be served, or with no connection may not be on the device.
  const { lang: stored } = state.peek().settings;
  void languageAtHand(isListed(stored) ? stored : rememberedOptions().lang).then((lang) => {
    if (lang !== stored && state.peek().settings.lang === stored) dispatch({ type: "set", changes: { lang } });
  });
  noteMyWords(store, site);
  followPage(state);
  mount(site, () => <PlayView state={state.value} dispatch={dispatch} isKept={kept.isKept.value} />);
}

/** A frame with a faulty address names the fault, and offers a roll. */
async function startEmbedded(site: PlaySite): Promise<void> {
  const { invitation, problem } = unlessEarly(site, await openInvitation(site, { mayRoll: true }));
  const blank = blankState();
  const embedded = invitation ?? { lang: isListed(site.reader) ? site.reader : "en", options: blank.settings.options };
  const { state, dispatch } = run(site, createStore(reduce, { ...blank, embedded, problem }), embedded);
  mount(site, () => <PlayView state={state.value} dispatch={dispatch} />);
}

/** Gives the store its clock, its words and the link. */
function run(site: PlaySite, untimed: Store<PlayState, TimedAction>, invitation: Invitation | undefined): PlayStore {
  const store: PlayStore = {
    state: untimed.state,
    dispatch: (action) => untimed.dispatch({ ...action, now: Date.now() }),
  };
  store.dispatch(invitation ? { type: "open-link", invitation } : { type: "tick" });
  followClock(store);
  fetchWords(store, site);
  return store;
}

type Link = Pick<PlayState, "invitation" | "problem">;

/** A day's board stays hidden until that day has begun somewhere. */
function unlessEarly({ texts }: PlaySite, link: Link): Link {
  const tomorrow = daysBefore(dayOf(new Date()), -1);
  return (link.invitation?.day ?? "") > tomorrow ? { problem: texts.play.dayToCome } : link;
}

/** What holds where nothing is stored. */
function firstState(saved: Saved, problem: string | undefined): PlayState {
  const [blank, { lang, ...options }] = [blankState(), rememberedOptions()];
  const [game, recent = []] = [saved.game.read(), saved.records.read()?.recent];
  const isSeen = ({ startedAt, round, isRecorded }: Game) =>
    isRecorded || round.stopped || recent.some((each) => each.startedAt === startedAt);
  const isStale = game && isSeen(game) && Date.now() - game.startedAt > RESULTS_KEEP_MS;
  // An earlier release counted a second round on a board, so the one that it left in play still counts.
  const inPlay = game && !isSeen(game) ? meet([], game.round.board, game.lang) : [];
  const met = recent.reduce<readonly string[]>((met, { round, lang }) => meet(met, round.board, lang), []);
  return {
    ...blank,
    problem,
    settings: { ...blank.settings, lang, options },
    metBoards: met.filter((mark) => !inPlay.includes(mark)),
    setAside: isStale || problem ? game?.startedAt : undefined,
  };
}
