// The host's hand in other players' lists.
import { useState } from "preact/hooks";
import type { SheetWord } from "../../../engine/game/sheet.ts";
import type { ListView, PlayerView, RoundView } from "../../../engine/game/table/view.ts";
import { Dialog } from "../../../ui/dialog/dialog.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { useTexts } from "../../../ui/site.ts";
import { ListForm } from "../paper-list.tsx";
import type { SeatedProps } from "../props.ts";

/** For a player who wrote on paper, while the results wait. */
export function AwaitedList({
  view: { game, round },
  device,
  player: { player, name },
}: SeatedProps & { player: PlayerView }) {
  const [texts, shared] = [useTexts("table"), useTexts("standings")];
  const [text, setText] = useState("");
  return (
    <ListForm
      label={shared.wordsOf({ name })}
      name={name}
      action={texts.handIn}
      text={text}
      onText={setText}
      onList={({ words }) => device.ask("/words", { game, round, player, words, done: true })}
    />
  );
}

interface HostListProps extends SeatedProps {
  round: RoundView;
  list: ListView;
  words: readonly SheetWord[];
  name: string;
}

/** At the end of a revealed list: its late words, and a way to correct it. */
export function HostList({ state, device, round, list, words, name }: HostListProps) {
  const [texts, shared] = [useTexts("host"), useTexts("standings")];
  const [text, setText] = useState<string | undefined>(undefined);
  const correct = (correction: object) => device.ask(`/rounds/${round.round}/lists/${list.player}`, correction);
  const open = () => setText(list.points?.toString() ?? words.map(({ word }) => word).join(" "));
  return (
    <>
      <div class="pair">
        {list.late.length > 0 && (
          <>
            <button type="button" class="primary" onClick={() => correct({ late: "allow" })}>
              {texts.countLate}
            </button>
            <button type="button" onClick={() => correct({ late: "drop" })}>
              {texts.dropLate}
            </button>
          </>
        )}
        <button type="button" class="quiet" aria-label={`${texts.correctList}: ${name}`} onClick={open}>
          {texts.correctList}
        </button>
      </div>
      {text !== undefined && (
        <Dialog title={texts.correctList} onClose={() => setText(undefined)}>
          <ListForm
            label={shared.wordsOf({ name })}
            name={name}
            action={texts.save}
            text={text}
            takesPoints
            onText={setText}
            onList={async ({ words, points }) =>
              (await correct(points === undefined ? { words } : { points })) && setText(undefined)
            }
          />
          {state.problem && <Problem message={state.problem} />}
        </Dialog>
      )}
    </>
  );
}
