import { useState } from "preact/hooks";
import { SIZES } from "../../../engine/game/sizes.ts";
import { classNames } from "../../../ui/class-names.ts";
import { Icon } from "../../../ui/icon.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { Menu } from "../../../ui/options.tsx";
import { useTexts } from "../../../ui/site.ts";
import type { Lesson } from "../membership.ts";
import type { SeatedProps } from "../props.ts";
import { membershipOf } from "../state.ts";

type Size = (typeof SIZES)[number];

/** Typing or photographing a board takes much code, and only a host with real dice needs it. */
export const BoardDialog = lazy(async () => (await import("./board-dialog.tsx")).BoardDialog);

/** Starts the next round: on a teacher's board that has not been played yet, on a roll, or on the real dice. */
export function StartRound(props: SeatedProps) {
  const { state, view, dispatch, device } = props;
  const [texts, shared, page, timer] = [useTexts("host"), useTexts("standings"), useTexts("page"), useTexts("timer")];
  const lessonTexts = useTexts("lesson");
  const [size, setSize] = useState<Size>(SIZES.find((side) => side === view.rows) ?? 4);
  const [isTyping, setTyping] = useState(false);
  const { lesson } = membershipOf(state);
  const waiting = lesson?.playedIn === view.game ? undefined : lesson;
  const [round, isEmpty] = [view.round + 1, view.players.length === 0];

  async function teach({ board, goal }: Lesson): Promise<void> {
    if (!(await device.ask("/rounds", { round, board, goal }))) return;
    dispatch({ type: "keep", changes: { lesson: { board, goal, playedIn: view.game } } });
  }

  return (
    <div class="start-round">
      {waiting && (
        <button type="button" class="primary big lesson-round" disabled={isEmpty} onClick={() => teach(waiting)}>
          <Icon name="teach" />
          {lessonTexts.start}
        </button>
      )}
      <button
        type="button"
        class={classNames(!waiting && "primary big")}
        disabled={isEmpty}
        onClick={() => device.ask("/rounds", { round, size })}
      >
        <Icon name="dice" />
        {round === 1 || waiting ? texts.rollAndStart : shared.nextRound}
      </button>
      <Menu<Size>
        label={page.size}
        value={size}
        choices={SIZES.map((side) => [side, `${side}×${side}`])}
        onChange={setSize}
      />
      {!waiting && (
        <button type="button" class="quiet own-dice" disabled={isEmpty} onClick={() => setTyping(true)}>
          <Icon name="edit" />
          {texts.realDice}
        </button>
      )}
      {isTyping && (
        <BoardDialog
          {...props}
          title={shared.round({ round })}
          action={timer.start}
          size={size}
          onBoard={(board) => device.ask("/rounds", { round, board })}
          onClose={() => setTyping(false)}
        />
      )}
    </div>
  );
}
