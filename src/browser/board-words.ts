// The words that judge one board: the dictionary, or while that is slow to come, the server's list for the board.
import type { Board } from "../engine/board/board.ts";
import type { Services } from "../ui/site.ts";
import { wasRemoved } from "./device/client/languages.ts";
import { loadDictionary } from "./dictionary.ts";
import type { BoardWords } from "./server-words.ts";
import { withStandIn } from "./stand-in.ts";

/** `findBoard` is called only if the server is asked. If both ways fail, this rejects as `loadDictionary` does. */
export async function loadBoardWords(
  services: Services,
  lang: string,
  findBoard: () => Board | Promise<Board>,
): Promise<BoardWords> {
  const own = () => loadDictionary(lang).then((dictionary): BoardWords => ({ dictionaryFor: () => dictionary }));
  async function fromServer(): Promise<BoardWords> {
    // A browser never retries an import that failed, so the server must first show that there is a way through.
    await services.callApi("health", {});
    const [{ serverWords }, board] = await Promise.all([import("./server-words.ts"), findBoard()]);
    return serverWords(services, lang, board);
  }
  // A language that the player removed comes back only if there is no other way to play.
  return wasRemoved(lang) ? fromServer().catch(own) : withStandIn(own(), fromServer);
}
