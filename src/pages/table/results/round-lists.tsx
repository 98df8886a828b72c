import { useState } from "preact/hooks";
import { MASK } from "../../../engine/game/table/masking.ts";
import type { RoundView } from "../../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { Reveal } from "../../../ui/game/reveal.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { Switch } from "../../../ui/options.tsx";
import { OwnCluesContext } from "../../../ui/own-clues.ts";
import { useTexts } from "../../../ui/site.ts";
import { HostList, MissingLists } from "../host/lists.tsx";
import { BoardDialog } from "../host/start-round.tsx";
import { cluesOf } from "../lesson/class-results.ts";
import type { SeatedProps } from "../props.ts";
import { isHost, youOf } from "../state.ts";
import { wholeRounds } from "./rounds.ts";

interface RoundProps extends SeatedProps {
  round: RoundView;
}

/** A revealed round's board and lists, with the host's corrections. */
export function RoundLists(props: RoundProps) {
  const { state, view, round, dispatch, device } = props;
  const texts = useTexts("table");
  const isWhole = wholeRounds(state).some((each) => each.round === round.round);
  const allow = (word: string, isAllowed: boolean) =>
    device.ask("/rounds/{round}", { round: round.round, [isAllowed ? "accept" : "reject"]: [word] });
  return (
    <OwnCluesContext.Provider value={cluesOf(round)}>
      {round.problem && <Problem message={round.problem} onRetry={() => location.reload()} />}
      {isHost(state) && !round.goal && !round.problem && <MissingLists {...props} />}
      {isHost(state) && <MaskSwitch {...props} />}
      <Reveal
        round={round}
        players={view.players}
        you={youOf(state)?.player}
        onAllow={isHost(state) ? allow : undefined}
        more={(list, words, name) => (
          <>
            {list.late.length > 0 && (
              <div class="late">
                <h3>{texts.cameLate}</h3>
                <p lang={list.lang} {...UNTRANSLATED}>
                  {list.late.join(", ")}
                </p>
              </div>
            )}
            {isHost(state) && <HostList {...props} list={list} words={words} name={name} />}
          </>
        )}
      />
      {!isWhole && !round.problem && (
        <button
          type="button"
          aria-busy={state.results.showsAllLists}
          onClick={() => dispatch({ type: "look", changes: { showsAllLists: true } })}
        >
          {texts.allLists}
        </button>
      )}
      {isHost(state) && !round.goal && <CorrectBoard {...props} />}
    </OwnCluesContext.Provider>
  );
}

/** The host's screen may be the projector, so offensive words are masked there too until the host asks. */
function MaskSwitch({ state: { results }, round: { sheet, lists }, dispatch }: RoundProps) {
  const texts = useTexts("host");
  const hasMasks =
    sheet?.players.some(({ words }) => words.some(({ word }) => word === MASK)) ||
    lists?.some(({ late }) => late.includes(MASK));
  if (!hasMasks && !results.isUnmasked) return null;
  const look = (isUnmasked: boolean) => dispatch({ type: "look", changes: { isUnmasked } });
  return <Switch name="unmask" label={texts.showMasked} isOn={results.isUnmasked === true} onChange={look} />;
}

function CorrectBoard(props: RoundProps) {
  const { device, round } = props;
  const texts = useTexts("host");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {texts.correctBoard}
      </button>
      {isOpen && (
        <BoardDialog
          {...props}
          title={texts.correctBoard}
          action={texts.save}
          board={round}
          onBoard={(board) => device.ask("/rounds/{round}", { round: round.round, board })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
