// The host's part in a round: ending it, and typing the lists from paper that its results wait for.
import { useState } from "preact/hooks";
import type { PlayerView } from "../../../engine/game/table/view.ts";
import { Confirm } from "../../../ui/game/confirm.tsx";
import { readListText } from "../../../ui/game/list-text.ts";
import { useTexts } from "../../../ui/site.ts";
import { draftOf } from "../membership.ts";
import { ListForm } from "../paper-list.tsx";
import type { SeatedProps } from "../props.ts";
import { membershipOf } from "../state.ts";

export function EndRound({ view: { round, goal }, device }: SeatedProps) {
  const texts = useTexts("host");
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {texts.endRound}
      </button>
      {isAsking && (
        <Confirm
          question={texts.endRound}
          detail={texts.endsForAll}
          yes={texts.endRound}
          onYes={() => device.ask("/end", { round, wait: !goal })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** A teacher types no lists: she ticks them in the class's grid afterwards. */
export function AwaitedLists(props: SeatedProps) {
  const { state, view, dispatch, device } = props;
  const [texts, table, shared, lesson] = [
    useTexts("host"),
    useTexts("table"),
    useTexts("standings"),
    useTexts("lesson"),
  ];
  const [isAsking, setAsking] = useState(false);
  const [own, { round }] = [membershipOf(state), view];
  const awaited = view.players.filter((seat) => seat.awaited);
  const isYou = ({ player }: PlayerView) => player === own.seat?.player;
  const textOf = (seat: PlayerView) => (isYou(seat) ? own.paper?.text : draftOf(own, view, seat.player)) ?? "";

  async function handIn(seat: PlayerView, words: readonly string[]): Promise<boolean> {
    const { player } = seat;
    const answer = await device.ask("/words", { round, player, words, done: true });
    if (answer)
      dispatch(
        isYou(seat)
          ? { type: "keep", changes: { paper: undefined } }
          : { type: "draft", round, player, text: undefined },
      );
    return answer !== undefined;
  }

  /** What was typed goes in first. A draft that is no list of words stays, and the results offer it again. */
  async function showResults(): Promise<void> {
    const lists = awaited.map((seat) => ({ seat, ...readListText(textOf(seat), view) }));
    const typed = lists.filter(({ words, fault }) => words.length > 0 && !fault);
    const sent = await Promise.all(typed.map(({ seat, words }) => handIn(seat, words)));
    if (sent.every(Boolean)) await device.ask("/end", { round, wait: false });
  }

  if (view.goal) {
    return (
      <>
        <p class="note muted">{lesson.tickAfterwards}</p>
        <button type="button" class="primary big" onClick={showResults}>
          {texts.showResults}
        </button>
      </>
    );
  }
  return (
    <>
      {awaited
        .filter((seat) => !isYou(seat))
        .map((seat) => (
          <ListForm
            key={seat.player}
            label={shared.wordsOf({ name: seat.name })}
            seat={seat}
            board={view}
            action={table.handIn}
            text={textOf(seat)}
            onText={(text) => dispatch({ type: "draft", round, player: seat.player, text })}
            onList={({ words }) => handIn(seat, words)}
          />
        ))}
      <button type="button" onClick={() => setAsking(true)}>
        {texts.showResults}
      </button>
      {isAsking && (
        <Confirm
          question={texts.showResults}
          detail={texts.listsComeLate}
          yes={texts.showResults}
          onYes={showResults}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
