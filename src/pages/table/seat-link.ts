// The address that hands a seat to another phone. Its token follows the #, which no server and no log is sent.
import type { Membership } from "./membership.ts";

type Seat = NonNullable<Membership["seat"]>;

export const seatAddress = (code: string, { player, token }: Seat): string =>
  `/table/${code}#seat=${player}.${encodeURIComponent(token)}`;

export function seatInHash(hash: string): Seat | undefined {
  const [, player, token] = new URLSearchParams(hash.slice(1)).get("seat")?.match(/^(\d{1,9})\.([!-~]+)$/) ?? [];
  return token ? { player: Number(player), token } : undefined;
}
