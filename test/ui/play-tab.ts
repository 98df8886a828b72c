import { USUAL_RULES } from "../../src/api/invitation.ts";
import { readInvitation } from "../../src/api/read-invitation.ts";
import { Referee } from "../../src/engine/game/solo/referee.ts";
import { reduce } from "../../src/pages/play/reduce.ts";
import { blankState } from "../../src/pages/play/state.ts";
import { BOARD, DICTIONARY } from "../engine/game/games.ts";

export const NOON = new Date("2027-03-09T12:00").getTime();

export const readLink = (address) => readInvitation(address.slice(address.indexOf("?")), (lang) => lang !== "xx");

/** A page with a clock of its own. */
export class Tab {
  state = blankState();
  now = NOON;
  dictionary = DICTIONARY;

  act(...actions) {
    for (const action of actions) {
      this.state = reduce(this.state, { ...(typeof action === "string" ? { type: action } : action), now: this.now });
    }
    return this;
  }
  order(terms = {}) {
    return this.act({
      type: "order",
      terms: { lang: "en", options: USUAL_RULES, seconds: 60, board: BOARD, ...terms },
    });
  }
  deal() {
    const { board = BOARD, options, goal } = this.state.order.terms;
    return this.act({ type: "dealt", board, goal, referee: new Referee(board, this.dictionary, { ...options, goal }) });
  }
  start(terms?) {
    return this.order(terms).deal();
  }
  enter(...words) {
    return this.act(...words.flatMap((text) => [{ type: "type", text }, "enter"]));
  }
  wait(seconds) {
    this.now += seconds * 1000;
    return this;
  }
  play(words, terms?) {
    return this.start(terms)
      .enter(...words)
      .wait(60)
      .act("tick");
  }
}
