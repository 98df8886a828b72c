// The address and the history, as an effect of the state.
import { effect } from "@preact/signals";
import { noteLastBoard } from "../../../browser/frame.ts";
import { writeHistory } from "../../../browser/history.ts";
import { remember, rememberedOptions } from "../../../browser/settings.ts";
import { formatBoard } from "../../../engine/board/board.ts";
import type { FrontTexts } from "../../../texts/generated/types.ts";
import { boardOf, emptyTyping, typingOf } from "../../../ui/board-entry/typing.ts";
import type { Draft } from "../../../ui/tray/grid.ts";
import { addressOf, questionFields } from "../address.ts";
import { asked, type Options, type Place, placeOf, type Question } from "../state.ts";
import type { FrontStore } from "./store.ts";

/** The history keeps a place for as long as a tab lives, which may be through an update. */
const VERSION = 2;

function fromVersion1({ draft, options, question }: { draft: Draft; options: Options; question: Question }): Place {
  const board = boardOf(draft);
  return { board, typing: board ? undefined : typingOf(draft), options, ...asked(question), turns: 0 };
}

export function placeInHistory(): Place | undefined {
  const { version, place } = history.state ?? {};
  if (version === 1) return fromVersion1(place);
  return version === VERSION ? place : undefined;
}

/**
 * Another board or other options are a step that Back undoes; a question is not. Editing takes one entry, which the
 * finished board then takes over, so Back never meets a half-edited board.
 */
export function recordPlaces({ state, scene, dispatch }: FrontStore, texts: FrontTexts): void {
  // An entry also holds the settings as they then were, so that Back undoes a choice in storage too.
  const write = (place: Place, address: string, isStep?: boolean) =>
    writeHistory({ version: VERSION, place, settings: rememberedOptions() }, address, isStep);
  let before: { place: Place; address: string } | undefined;
  /** The address of the board that is being edited, which the entry below holds. */
  let below: string | undefined;

  effect(() => {
    const place = placeOf(state.value);
    const { options, typing } = place;
    const board = scene.value?.board;
    const address = board ? addressOf(board, options) : "/";
    const last = before;
    before = { place, address };
    document.title = `${board ? texts.boardTitle({ board: formatBoard(board) }) : texts.tagline} · Boggle Buddy`;
    if (JSON.stringify(before) === JSON.stringify(last)) return;

    const wasEditing = last?.place.typing && last.place.board;
    const isStep = last !== undefined && address !== last.address && !wasEditing;
    if (isStep && typing) below = last.address;
    // The first board leaves an empty tray behind it.
    if (isStep && last.place.typing) write({ ...last.place, typing: emptyTyping(last.place.typing.draft.rows) }, "/");
    const withQuestion = board ? addressOf(board, options, questionFields(place)) : address;
    if (board || !place.board) noteLastBoard(withQuestion);
    if (wasEditing && address === below) history.back();
    else write(place, withQuestion, isStep);
  });

  addEventListener("popstate", () => {
    const place = placeInHistory();
    if (!place) return location.reload();
    [before, below] = [undefined, undefined];
    if (history.state.settings) remember(history.state.settings);
    dispatch({ type: "return", place });
  });
}
