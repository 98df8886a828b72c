// Boards that come wrapped in something that says where they are: a chat's markup, a link, or an array in code.
import { linesOf } from "../typed-text.ts";
import { isSurelyTile } from "./readings.ts";

const FENCE = /^\s*(?:`{3,}|~{3,}) ?([a-z][a-z\d+#]{0,11})?\s*$/i;
const USUAL_LABEL = /^(?:text|txt|plain|board|boggle|grid|code|none|csv|tsv|json|yaml|html|bash|java|ruby|rust)$/i;
const QUOTE_MARK = /^\s*[>•]+ ?/;
const BOLD_LINE = /^\*\*(\p{L}[\p{L} ]{2,40})\*\* *$/u;

const LINK = /(?:(?:^|\s|\.\w{1,24}|:\d{1,5}|localhost)\/b\/|[?&]board=)([^\s?&#<>"')\]]+)(\S*)/;
const FIELD = /(?:["']board["'] ?:|\bboard ?=) ?["']([^"'\n]{4,})["']/i;

const INNERMOST_BRACKETS = /[[{(]([^[\]{}()]*)[\]})]/g;
const BETWEEN_ROWS = /^[\s,;]*(?:(?:new )?[\w.!]+(?:\[\])? ?)?$/;
const ITEM = /(["'`“‘])([^"'`”’]*)["'`”’]|\b(?:null|None|nil)\b/g;

/** Without code fences and their labels, and the marks of quoted, bold and bulleted lines. */
export function withoutMarkup(lines: readonly string[]): string[] {
  const isList = lines.length > 2 && lines.every((line) => line.startsWith("* "));
  const unquoted = lines
    .flatMap((line) => (line.includes('"') ? line : line.split("\\n")))
    .map((line) =>
      line
        .slice(isList ? 2 : 0)
        .replace(QUOTE_MARK, "")
        .replace(BOLD_LINE, "$1"),
    );
  return unquoted.map((line, index) => {
    const [fence, label] = FENCE.exec(line) ?? [];
    return fence && !(label && isFirstRow(label, unquoted[index + 1]?.trim() ?? "")) ? "" : line;
  });
}

/** The lines in the text's only code block. */
export function fencedBoard(lines: readonly string[]): string[] | undefined {
  const fences = [...lines.keys()].filter((index) => FENCE.test(lines[index]!));
  return fences.length === 2 ? lines.slice(fences[0]! + 1, fences[1]) : undefined;
}

/** In some chats the board starts right after the fence. */
function isFirstRow(label: string, next: string): boolean {
  const pattern = (text: string) =>
    text
      .replace(/qu/gi, (qu) => qu[0]!)
      .replace(/[a-z]/g, "a")
      .replace(/[A-Z]/g, "A");
  return !USUAL_LABEL.test(label) && (next === "" || FENCE.test(next) || pattern(label) === pattern(next));
}

/** The lines of the board that one of our links names, or a `board` field such as our answers have. */
export function namedBoard(text: string): string[] | undefined {
  const [, encoded, rest = ""] = LINK.exec(text) ?? [];
  if (encoded === undefined) return FIELD.exec(text)?.[1]?.split("\\n");
  const board = decodeLink(encoded.replaceAll("+", " "));
  return linesOf(/[?&]qu=(?:1|true|on)\b/.test(rest) ? board.replace(/Q(?!\p{Ll})/gu, "Qu") : board);
}

function decodeLink(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}

/** The lines of the first array in the text: rows of tiles, rows as strings, or all the tiles in one list. */
export function arrayBoard(text: string): string[] | undefined {
  const lists = firstLists(text.replace(/(?:^|\s)(?:\/\/|# \w\w).*/gm, ""));
  if (lists.length > 1) return lists.map((list) => withoutQuotes(list).replaceAll("\n", " "));
  const [list] = lists;
  if (list === undefined) return undefined;
  const items = [...list.matchAll(ITEM)].map((item) => item[2] ?? "");
  const areRows = items.length > 0 && !items.some((item) => item === "" || isSurelyTile(item));
  return areRows ? items : withoutQuotes(list).split("\n");
}

const withoutQuotes = (list: string) => list.replace(ITEM, (_, _quote, item = "") => item.trim() || "_");

/** What the first innermost brackets hold, and those that follow them as their siblings. */
function firstLists(text: string): string[] {
  const isWhole = /^\s*[[{(]/.test(text) && /[\]})][,;.]?$/.test(text.trimEnd());
  const lists: string[] = [];
  let end = 0;
  for (const { 0: group, 1: content = "", index } of text.matchAll(INNERMOST_BRACKETS)) {
    if (!(isWhole ? /[\p{L}"']/u : /^\s*(?:["'“‘]|null|None|\p{L}{1,2}, ?\p{L}{1,2},|\p{L} \p{L} )/u).test(content))
      continue;
    if (lists.length > 0 && !BETWEEN_ROWS.test(text.slice(end, index))) break;
    lists.push(content);
    end = index + group.length;
  }
  return lists;
}
