import { useState } from "preact/hooks";
import { formatBoard } from "../../engine/board/board.ts";
import type { PlayerView } from "../../engine/game/table/view.ts";
import { Dialog } from "../../ui/dialog/dialog.tsx";
import { Confirm } from "../../ui/game/confirm.tsx";
import { HandicapFields } from "../../ui/game/handicap-fields.tsx";
import { useOptionNames } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import type { GameProps, ScoreProps } from "./props.ts";
import { isLatestShown, isWriting } from "./sheet.ts";
import type { Link } from "./state.ts";

export function HandicapDialog({ game, dispatch, seat, onClose }: GameProps & { seat: PlayerView; onClose(): void }) {
  return (
    <Dialog title={useTexts("standings").handicapOf({ name: seat.name })} onClose={onClose}>
      <HandicapFields
        handicap={seat}
        settings={game.settings}
        onChange={(changes) => dispatch({ type: "seat", player: seat.player, changes })}
      />
    </Dialog>
  );
}

export function Endings({ state: { kept }, game, dispatch }: GameProps) {
  const texts = useTexts("standings");
  const [isAsking, setAsking] = useState(false);
  const canEnd = !isWriting(kept.sheet) && isLatestShown(kept.sheet) && game.champions.length === 0;
  return (
    <div class="pair">
      {canEnd && (
        <button type="button" class="quiet" onClick={() => dispatch({ type: "endGame" })}>
          {texts.endGame}
        </button>
      )}
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        {texts.newGame}
      </button>
      {isAsking && (
        <Confirm
          question={texts.askNewGame}
          detail={texts.newGameClears}
          yes={texts.newGame}
          onYes={() => dispatch({ type: "newGame" })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

export function LinkQuestion({ link, dispatch }: ScoreProps & { link: Link }) {
  const [texts, { ruleNames }, { dictionaries }] = [useTexts("score"), useTexts("page"), useSite()];
  const { lang, rules, min, distinct } = link.terms;
  const terms = [
    formatBoard(link.board),
    dictionaries[lang]?.name,
    ruleNames[rules],
    ...useOptionNames({ min, distinct }),
  ];
  return (
    <Confirm
      question={texts.askLink}
      detail={texts.linkBrings({ terms: terms.join(" · ") })}
      yes={texts.useLink}
      onYes={() => dispatch({ type: "followLink", link })}
      onClose={() => dispatch({ type: "dropLink" })}
    />
  );
}
