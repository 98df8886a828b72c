import { invitationAddress } from "../../api/invitation.ts";
import { MAX_SENDER_CHARACTERS } from "../../api/result-code.ts";
import { ShareDialog } from "../../ui/share-dialog.tsx";
import { useTexts } from "../../ui/site.ts";
import { messageOf } from "./message.ts";
import type { PlayProps, Shared } from "./state.ts";

export function Share({ state, dispatch, shared }: PlayProps & { shared: Shared }) {
  const texts = useTexts("play");
  const { invitation, text } = messageOf(texts, state, shared);
  const { board, lang, result } = invitation;
  return (
    <ShareDialog
      address={invitationAddress("game", invitation)}
      text={text}
      // A friend who saw the letters before a duel would have a head start.
      picture={board && !result && !state.embedded ? { board, lang } : undefined}
      embed={{ ...invitation, result: undefined, toBeat: undefined }}
      onClose={() => dispatch({ type: "dialog", dialog: undefined })}
    >
      {result && (
        <label class="field">
          {texts.yourName}
          <input
            name="sender"
            value={state.name}
            maxLength={MAX_SENDER_CHARACTERS}
            autocomplete="nickname"
            onInput={({ currentTarget }) => dispatch({ type: "set-name", name: currentTarget.value })}
          />
        </label>
      )}
    </ShareDialog>
  );
}
