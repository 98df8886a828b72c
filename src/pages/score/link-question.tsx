import { formatBoard } from "../../engine/board/board.ts";
import { Confirm } from "../../ui/game/confirm.tsx";
import { useOptionNames } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import type { Link } from "./link.ts";
import type { ScoreProps } from "./props.ts";

/** Asks before a link changes a game that is under way. */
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
      onYes={() => dispatch({ type: "follow-link", link })}
      onClose={() => dispatch({ type: "drop-link" })}
    />
  );
}
