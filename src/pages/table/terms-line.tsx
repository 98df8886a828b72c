import type { TableView } from "../../engine/game/table/view.ts";
import { useOptionNames } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { lengthName } from "../../ui/timer/time-menu.tsx";

/** The rules of the next round, in one line. */
export function TermsLine({ view }: { view: TableView }) {
  return <p class="muted terms">{useTerms(view)}</p>;
}

export function useTerms({ settings }: TableView): string {
  const [{ ruleNames }, timer, shared] = [useTexts("page"), useTexts("timer"), useTexts("standings")];
  const { lang, rules, min, distinct, time, rounds, target, teams } = settings;
  const parts = [
    useSite().dictionaries[lang]?.name,
    teams === 1 && shared.oneTeam,
    teams > 1 && shared.teamCount({ teams }),
    ruleNames[rules],
    ...useOptionNames({ min, distinct }),
    lengthName(timer, time),
    rounds > 0 && shared.afterRounds({ rounds }),
    target > 0 && shared.atPoints({ points: target }),
  ];
  return parts.filter(Boolean).join(" · ");
}
