// The changes to a table's seats, and to the settings that bear on them.
import { MAX_PLAYERS } from "../limits.ts";
import { TableRefusal } from "./refusal.ts";
import { changePlaying, withList } from "./rounds.ts";
import { emptyList, listOf, type Seat, type Settings, type Table } from "./table.ts";

export type SeatChanges = Partial<Omit<Seat, "player">>;

export interface Arrival extends Pick<SeatChanges, "paper" | "confirms" | "lang" | "team"> {
  readonly name: string;
  /** Only the host can make an open round wait for a newcomer, on paper or after the sand has run out. */
  readonly byHost?: boolean | undefined;
}

export function seatOf({ seats }: Table, player: number): Seat {
  const seat = seats.find((each) => each.player === player);
  if (!seat) throw new TableRefusal("noSuchPlayer");
  return seat;
}

export function join(table: Table, arrival: Arrival, now: number): Table {
  if (table.seats.length >= MAX_PLAYERS) throw new TableRefusal("full");
  const { settings, joined: player } = table;
  const { name, paper = false, confirms = false, lang = null, team = teamInTurn(player, settings) } = arrival;
  const { byHost = false } = arrival;
  const seat = checked({ player, name, lang, team, paper, confirms, min: 0, bonus: 0, nudges: false }, settings);
  return changePlaying({ ...table, seats: [...table.seats, seat], joined: player + 1 }, (round) => {
    const isInTime = byHost || now < (round.endsAt ?? Infinity);
    return isInTime ? withList(round, { ...emptyList(seat), paper: paper && byHost }) : round;
  });
}

/** The changes hold from the round that is being played, or from the next. */
export function changeSeat(table: Table, player: number, changes: SeatChanges): Table {
  const seat = checked({ ...seatOf(table, player), ...changes }, table.settings);
  const seats = table.seats.map((each) => (each.player === player ? seat : each));
  const { name: _name, nudges: _nudges, ...inList } = changes;
  return changePlaying({ ...table, seats }, (round) => {
    const list = listOf(round, player);
    return list ? withList(round, { ...list, ...inList }) : round;
  });
}

/** The player's lists stay in finished rounds, where they struck words. Otherwise the others' totals would change. */
export function leave(table: Table, player: number): Table {
  const stays = (each: { readonly player: number }) => each.player !== player;
  const left = { ...table, seats: table.seats.filter(stays) };
  return changePlaying(left, (round) => ({ ...round, lists: round.lists.filter(stays) }));
}

/** Another number of teams deals everybody again, and a table that is not mixed gives everybody its language. */
export function changeSettings(table: Table, changes: Partial<Settings>): Table {
  const settings = { ...table.settings, ...changes };
  const seats = settings.mixed ? table.seats : table.seats.map((seat) => ({ ...seat, lang: null }));
  const changed = { ...table, settings, seats };
  if (settings.teams === table.settings.teams) return changed;
  return seats.reduce<Table>(
    (dealt, { player }, place) => changeSeat(dealt, player, { team: teamInTurn(place, settings) }),
    changed,
  );
}

const teamInTurn = (turn: number, { teams }: Settings) => (teams === 0 ? 0 : (turn % teams) + 1);

function checked(seat: Seat, { lang, mixed, teams }: Settings): Seat {
  if (seat.team > teams || seat.team < Math.min(teams, 1)) throw new TableRefusal("noSuchTeam");
  if (!mixed && (seat.lang ?? lang) !== lang) throw new TableRefusal("oneLanguage");
  return seat;
}
