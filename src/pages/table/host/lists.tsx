// The host's hand in lists that are revealed.
import { useState } from "preact/hooks";
import type { SheetWord } from "../../../engine/game/sheet.ts";
import { MASK } from "../../../engine/game/table/masking.ts";
import type { ListView, PlayerView, RoundView } from "../../../engine/game/table/view.ts";
import { Dialog } from "../../../ui/dialog/dialog.tsx";
import type { ListText } from "../../../ui/game/list-text.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { useTexts } from "../../../ui/site.ts";
import { draftOf } from "../membership.ts";
import { ListForm } from "../paper-list.tsx";
import type { SeatedProps } from "../props.ts";
import { membershipOf } from "../state.ts";

interface RoundProps extends SeatedProps {
  round: RoundView;
}

interface HostListProps extends RoundProps {
  list: ListView;
  words: readonly SheetWord[];
  name: string;
}

/** At the end of a revealed list: its late words, and a way to correct it. */
export function HostList({ list, words, name, ...props }: HostListProps) {
  const { device, round } = props;
  const texts = useTexts("host");
  const [isOpen, setOpen] = useState(false);
  const settle = (late: "allow" | "drop") =>
    device.ask("/rounds/{round}/lists/{player}", { round: round.round, player: list.player, late });
  return (
    <>
      <div class="pair">
        {list.late.length > 0 && (
          <>
            <button type="button" aria-label={`${texts.countLate}: ${name}`} onClick={() => settle("allow")}>
              {texts.countLate}
            </button>
            <button type="button" aria-label={`${texts.dropLate}: ${name}`} onClick={() => settle("drop")}>
              {texts.dropLate}
            </button>
          </>
        )}
        <button type="button" class="quiet" aria-label={`${texts.correctList}: ${name}`} onClick={() => setOpen(true)}>
          {texts.correctList}
        </button>
      </div>
      {isOpen && (
        <ListDialog
          {...props}
          title={texts.correctList}
          seat={{ ...list, name }}
          words={words.map(({ word }) => word)}
          points={list.points}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** A button for each player whose list the round lacks: they came after it, or their paper was never typed in full. */
export function MissingLists(props: RoundProps) {
  const { state, view, round } = props;
  const [texts, shared] = [useTexts("host"), useTexts("standings")];
  const [opened, setOpened] = useState<PlayerView | undefined>(undefined);
  const isLatest = round.round === view.round;
  const name = { game: view.game, round: round.round };
  const missing = view.players.filter(
    ({ player, points, paper, done, count }) =>
      points[round.round - 1] === null ||
      (isLatest && paper && !done && count === 0 && (draftOf(membershipOf(state), name, player) || !points.at(-1))),
  );
  return (
    <>
      {missing.length > 0 && (
        <div class="stack">
          <h3>{texts.enterList}</h3>
          <div class="row">
            {missing.map((seat) => (
              <button key={seat.player} type="button" onClick={() => setOpened(seat)}>
                <Icon name="edit" />
                {shared.wordsOf({ name: seat.name })}
              </button>
            ))}
          </div>
        </div>
      )}
      {opened && (
        <ListDialog
          {...props}
          title={texts.enterList}
          seat={opened}
          words={[]}
          points={null}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}

interface ListDialogProps extends RoundProps {
  title: string;
  seat: Pick<PlayerView, "player" | "name" | "lang">;
  /** What the list holds now. */
  words: readonly string[];
  points: number | null;
  onClose(): void;
}

/** What is typed is kept until it is saved, also when the dialog closes. */
function ListDialog({ state, view, dispatch, device, round, title, seat, words, points, onClose }: ListDialogProps) {
  const [texts, shared] = [useTexts("host"), useTexts("standings")];
  const list = { round: round.round, player: seat.player };
  const visible = words.filter((word) => word !== MASK);
  const draft = draftOf(membershipOf(state), { game: view.game, round: round.round }, seat.player);

  async function save(typed: ListText): Promise<void> {
    // The field cannot show masked words, so they stay in the list.
    const newWords = words.includes(MASK) ? { remove: visible, add: typed.words } : { words: typed.words };
    const correction = typed.points === undefined ? newWords : { points: typed.points };
    if (!(await device.ask("/rounds/{round}/lists/{player}", { ...list, ...correction }))) return;
    dispatch({ type: "draft", ...list, text: undefined });
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <ListForm
        label={shared.wordsOf({ name: seat.name })}
        seat={seat}
        board={round}
        action={texts.save}
        text={draft ?? points?.toString() ?? visible.join(" ")}
        takesPoints
        onText={(text) => dispatch({ type: "draft", ...list, text })}
        onList={save}
      />
      {state.problem && <Problem message={state.problem} />}
    </Dialog>
  );
}
