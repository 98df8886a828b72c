// /print: its state, and what follows from it outside the view.
import { computed, effect } from "@preact/signals";
import { isOn, optionFields } from "../../../api/address.ts";
import { invitationAddress } from "../../../api/invitation.ts";
import { languageOf } from "../../../browser/catalog.ts";
import { writeHistory } from "../../../browser/history.ts";
import { openInvitation } from "../../../browser/invitation.ts";
import { noteAnswersSeen } from "../../../browser/met-boards.ts";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { formatBoard } from "../../../engine/board/board.ts";
import type { Solution } from "../../../engine/search/solve.ts";
import { createStore } from "../../../ui/store.ts";
import { reduce, sheetOfBoard, sheetOfGoal } from "../state.ts";
import { PrintView } from "../view.tsx";

export async function start(site: BrowserSite<"make">): Promise<void> {
  const { invitation: link, problem } = await openInvitation(site);
  const invitation = link?.board && { ...link, board: link.board };
  const { state, dispatch } = createStore(reduce, {
    invitation,
    problem,
    sheet: invitation?.goal && sheetOfGoal(invitation.board, invitation.goal, languageOf(invitation.lang)),
    isKey: isOn(new URLSearchParams(location.search).get("key")),
    isOpen: true,
  });

  const needsWords = computed(() => !state.value.sheet && !state.value.problem);
  effect(() => {
    if (!invitation || !needsWords.value) return;
    const { board, options, lang } = invitation;
    const fields = { board: formatBoard(board), ...optionFields({ ...options, lang }), paths: "1" };
    site.services.callApi<Solution>("solve", fields).then(
      ({ words }) => dispatch({ type: "listed", sheet: sheetOfBoard(words) }),
      ({ message }) => dispatch({ type: "failed", problem: message }),
    );
  });
  effect(() => {
    const { invitation, isKey } = state.value;
    if (!invitation) return;
    writeHistory(null, invitationAddress("print", invitation, { key: isKey ? "1" : undefined }));
    // A saved PDF takes its name from the title.
    document.title = `${site.texts.make[isKey ? "key" : "worksheet"]} · Boggle Buddy`;
    if (isKey) noteAnswersSeen(invitation.board, invitation.lang);
  });
  mount(site, () => <PrintView state={state.value} dispatch={dispatch} />);
}
