// The largest table there can be: every seat and list full, every language in play, and every socket taken.
import type { Answers } from "../../src/api/tables/moves.ts";
import { MAX_PLAYERS, MAX_WORDS_PER_PLAYER } from "../../src/engine/game/limits.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { isolateBytes } from "../load/isolate-memory.ts";
import type { Server } from "../server.ts";
import { Caller } from "./table-phone.ts";

const SOCKETS = 200;

/** The server needs its inspector open. */
export async function playFullTable({ url, miniflare }: Server) {
  const caller = new Caller(url);
  const langAt = (place: number) => LANGUAGES[place % LANGUAGES.length]?.code;
  const { code, hostToken } = await caller.call<Answers["NewTable"]>("/api/tables", undefined, { time: 0 });
  const table = `/api/tables/${code}`;
  const places = Array.from({ length: MAX_PLAYERS }, (_, place) => place);
  for (const place of places)
    await caller.call(`${table}/players`, undefined, { name: `P${place}`, lang: langAt(place) });
  await caller.call(`${table}/rounds`, hostToken, { size: 4 });
  for (const player of places) {
    // Wrong guesses weigh most, since each has its message, and no two are alike.
    const words = Array.from({ length: MAX_WORDS_PER_PLAYER }, (_, index) => spell(player * 1000 + index));
    await caller.call(`${table}/words?brief=1`, hostToken, { round: 1, player, words, done: true });
  }

  const pushes: Promise<string>[] = [];
  const sockets: { close(): void }[] = [];
  for (let place = 0; place < SOCKETS; place++) {
    let onResults = (_: string) => {};
    pushes.push(new Promise((resolve) => (onResults = resolve)));
    const onPush = (message: string) => message.includes('"phase":"results"') && onResults(message);
    sockets.push(await caller.openSocket(`${table}/live?ui=${langAt(place)}`, onPush));
  }
  const whole = await caller.call(`${table}/end`, hostToken, {});
  const pushBytes = Math.max(...(await Promise.all(pushes)).map((message) => Buffer.byteLength(message)));
  const heldBytes = await isolateBytes(miniflare);
  for (const socket of sockets) socket.close();
  const words = whole.sheet?.players.flatMap((each) => each.words).length;
  return { words, viewBytes: Buffer.byteLength(JSON.stringify(whole)), pushBytes, heldBytes };
}

const spell = (number: number) => `zz${`${number}`.replace(/\d/g, (digit) => "aeilnorstu"[Number(digit)] as string)}`;
