// A board's link, read on the device: the service worker answers it with the static front page.

import { isOn } from "../../../api/address.ts";
import { isListed } from "../../../browser/catalog.ts";
import type { BrowserSite } from "../../../browser/mount.tsx";
import { withQu } from "../../../engine/board/board.ts";
import { splitGoal } from "../../../engine/game/goal.ts";
import type { ListName } from "../../../engine/search/query.ts";
import { RULE_NAMES } from "../../../engine/search/rules.ts";
import { readBoard } from "../../../ui/board-entry/paste.ts";
import { emptyTyping } from "../../../ui/board-entry/typing.ts";
import { asked, blankState, type FrontState, type Options } from "../state.ts";

type Fields = Readonly<Record<string, string>>;

/** What the Worker would have rendered for this address. */
export async function stateOfLink({ texts, services }: BrowserSite): Promise<FrontState> {
  const fields: Fields = Object.fromEntries(new URLSearchParams(location.search));
  const options = optionsIn(fields, Object.keys(texts.page.listNames) as ListName[]);
  const read = await readBoard(boardInPath() || (fields.board ?? ""), undefined, services);
  const blank = blankState(options);
  if ("cause" in read) return { ...blank, typing: { ...emptyTyping(), refused: read } };

  const { words, order, filter = "", qu } = fields;
  const state: FrontState = {
    ...blank,
    typing: undefined,
    board: isOn(qu) ? withQu(read.board) : read.board,
    wasPasted: true,
    listing: { ...blank.listing, isOpen: isOn(words), longestFirst: order === "longest", filter },
  };
  // An option that was not understood must not pass in silence. The API says what is wrong with it.
  const unread = (["lang", "rules", "min", "list"] as const).find(
    (name) => fields[name] && fields[name] !== `${options[name]}`,
  );
  const question = unread && { board: "A", word: "a", [unread]: fields[unread] };
  const message = await (question && services.callApi("check", question).then(() => undefined, messageOf));
  return message ? { ...state, remark: { message, isProblem: true } } : { ...state, ...asked(fields) };
}

const messageOf = ({ message }: Error) => message;

function boardInPath(): string {
  const written = location.pathname.slice("/b/".length);
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

function optionsIn({ lang, rules, min = "", distinct, list, goal }: Fields, lists: ListName[]): Options {
  return {
    lang: isListed(lang) ? lang : "en",
    rules: RULE_NAMES.find((name) => name === rules),
    min: /^\d+$/.test(min) ? Number(min) : undefined,
    distinct: isOn(distinct),
    list: lists.find((name) => name === list),
    goal: goal ? splitGoal(goal) : undefined,
  };
}
