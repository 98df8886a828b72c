// A board's page: the state that its address stands for, with the searches made that a browser would make itself.
import type { LinkFields, QueryFields } from "../../api/address.ts";
import type { DataStore } from "../../api/data-store.ts";
import { meaningsIfAny } from "../../api/meanings.ts";
import { definitionIfAny } from "../../api/nudge.ts";
import { problemOf } from "../../api/problem.ts";
import { checkWithGoal, solveWithGoal } from "../../engine/game/goal-search.ts";
import { addressOf } from "../../pages/front/address.ts";
import { openLink } from "../../pages/front/link.ts";
import { frontContent } from "../../pages/front/page.tsx";
import { sceneOf } from "../../pages/front/scene.ts";
import { type FrontState, withProblem } from "../../pages/front/state.ts";
import { shownClue } from "../../ui/nudge/use-clue.ts";
import type { AppContext } from "../env.ts";
import { boardPreview } from "../image/preview.ts";
import { INLINED } from "./bundles.generated.ts";
import type { ServerSite } from "./render.tsx";
import { respondWithPage, siteOf } from "./respond-with-page.tsx";
import { pagePolicy } from "./security.ts";

/** A shared link is mostly a first visit, and shows its answer a round trip sooner if no file must come first. */
const SELF_CONTAINED = { inlined: INLINED, headers: { "Content-Security-Policy": pagePolicy(INLINED.sources) } };

export async function boardPage(c: AppContext, text: string, isFromForm: boolean): Promise<Response> {
  const { store } = c.env;
  const site = siteOf(c);
  const link = openLink(text, new URL(c.req.url).searchParams, site.dictionaries, site.texts.engine);
  const { options } = link.state;
  if (link.folded && !link.refusal && (isFromForm || !link.isCanonical)) {
    const ui = site.isReaderInAddress ? site.reader : undefined;
    return c.redirect(addressOf(link.folded, options, { ...questionOf(c.req.query()), ui }));
  }

  const problemIn = (error: unknown) => problemOf(error, store.texts(site.reader));
  let problem = link.refusal && problemIn(link.refusal);
  const state = await searched(link.state, site, store).catch((error) => {
    problem = problemIn(error);
    return withProblem(link.state, problem.detail);
  });
  const showsWords = state.asks !== undefined || state.listing.isOpen;
  const meanings = showsWords ? await meaningsIfAny(store, options.lang, site.reader) : undefined;
  const content = frontContent(site.texts.front, state, sceneOf(state, site.dictionaries));
  const image = link.folded && boardPreview(c, link.folded);
  // The words are in the markup already. A script that needs them asks the API, which spares every other visit a copy.
  return respondWithPage(
    c,
    { ...site, meanings },
    {
      ...content,
      ...SELF_CONTAINED,
      image,
      page: "front",
      state: { ...state, solution: undefined },
      status: problem?.status ?? 200,
    },
  );
}

/** What the form asks, in the fields of a canonical address. The button that was pressed decides. */
function questionOf(fields: QueryFields): LinkFields {
  const { ask, word, prefix, pick, next, onward, another } = fields;
  const filled = (...names: string[]) => Object.fromEntries(names.map((name) => [name, fields[name] || undefined]));
  if (ask === "words" || fields.words) return { words: "1", ...filled("order", "filter", "offensive", "page") };
  if (another !== undefined) return { prefix: "", found: another || undefined };
  if (onward !== undefined) return { prefix: onward, nudge: "1", ...filled("found") };
  const start = next ?? (ask === "hint" ? (word ?? "") : prefix);
  return start === undefined
    ? { word: pick ?? (word?.trim() || undefined) }
    : { prefix: start, ...filled("nudge", "found") };
}

/** Only what is asked for is searched, so a bare link loads no dictionary. */
async function searched(state: FrontState, site: ServerSite, store: DataStore): Promise<FrontState> {
  const scene = sceneOf(state, site.dictionaries);
  if (!scene || !(scene.solves || scene.checks)) return state;
  const { board, key } = scene;
  const dictionary = await store.dictionary(state.options.lang);
  // The page has its own note on a lone Q.
  const options = { ...state.options, qu: false, texts: site.texts.engine };
  const solved = {
    ...state,
    solution: scene.solves ? { key, found: solveWithGoal(board, dictionary, options) } : undefined,
  };

  // The board's words tell which one a wild tile spells, and which one the nudge leads to.
  const { checks, reply } = (scene.solves && sceneOf(solved, site.dictionaries)) || scene;
  const target = reply?.kind === "nudge" ? reply.nudging.target : undefined;
  const definition = target && (await definitionIfAny(target.word, dictionary, site.reader, store));
  return {
    ...solved,
    verdict: checks && { key: checks.key, found: checkWithGoal(board, dictionary, checks.word, options) },
    lookedUp: definition && { ...shownClue(definition), word: definition.word },
  };
}
