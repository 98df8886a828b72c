import { useLayoutEffect, useRef } from "preact/hooks";
import type { Services } from "../site.ts";
import type { Pasted } from "./pasted-board.ts";
import { isMeantAsBoard } from "./typing.ts";

/** Fetches the parser and reads a text or a file as a whole board. It never rejects. */
export async function readBoard(
  source: string | File,
  lang: string | undefined,
  services: Services,
  known: readonly string[],
): Promise<Pasted> {
  try {
    const [{ readPasted }, texts] = await Promise.all([import("./pasted-board.ts"), services.loadTexts("engine")]);
    return await readPasted(source, lang, texts, known);
  } catch {
    return { cause: (await services.loadTexts("page")).partMissing, text: typeof source === "string" ? source : "" };
  }
}

/** Takes a whole board that is pasted anywhere on the page, but for the fields that are there for other text. */
export function usePastedBoard(take: (source: string | File) => void): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    function paste(event: ClipboardEvent): void {
      if (event.target instanceof Element && event.target.matches("input:not(.keyboard), textarea")) return;
      const text = event.clipboardData?.getData("text") ?? "";
      // A spreadsheet's cells come both as text and as a picture.
      const source = text
        ? isMeantAsBoard(text, text.trim().length === 9 ? 9 : 16) && text
        : event.clipboardData?.files[0];
      if (!source) return;
      event.preventDefault();
      latest.current(source);
    }
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, []);
}
