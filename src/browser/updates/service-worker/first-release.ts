// Release 1.0.0's pages never ask a new service worker to take over, and they count on theirs to answer the API.
import { withQuery } from "../../../api/address.ts";
import { latestOtherRelease, otherCaches } from "./files.ts";
import { destinationOf } from "./pages.ts";

declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 4_000;

/** Only that release left files with no record of their reader. */
export const followsFirstRelease = async () => (await otherCaches()).length > 0 && !(await latestOtherRelease());

/** Later pages ask for JSON by name. */
export const isFirstReleaseSearch = ({ headers }: Request, path: string) =>
  /^\/api\/(check|hint|solve)$/.test(path) && headers.get("Accept") === "*/*";

/** With no connection, the old front page gives way to the new one, which is asked the same question. */
export async function searchOrReload({ request, clientId }: FetchEvent): Promise<Response> {
  const client = await self.clients.get(clientId);
  if (!(client instanceof WindowClient) || destinationOf(new URL(client.url))?.page !== "front") return fetch(request);
  return fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    const { board = "", ...fields } = Object.fromEntries(new URL(request.url).searchParams);
    client.navigate(withQuery(`/b/${encodeURI(board)}`, fields)).catch(() => {});
    return Response.error();
  });
}
