// Release 1.0.0's pages never ask a new service worker to take over, and they count on theirs to answer the API.
import { latestOtherRelease, otherCaches } from "./files.ts";

declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 4_000;

/** Only that release left files with no record of their reader. */
export const followsFirstRelease = async () => (await otherCaches()).length > 0 && !(await latestOtherRelease());

/** Later pages ask for JSON by name. */
export const isFirstReleaseSearch = ({ headers }: Request, path: string) =>
  /^\/api\/(check|hint|solve)$/.test(path) && headers.get("Accept") === "*/*";

/** With no connection, the old front page is reloaded as the new one. Its address holds the board and the question. */
export async function searchOrReload({ request, clientId }: FetchEvent): Promise<Response> {
  const client = await self.clients.get(clientId);
  if (!(client instanceof WindowClient) || !new URL(client.url).pathname.startsWith("/b/")) return fetch(request);
  return fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    client.navigate(client.url).catch(() => {});
    return Response.error();
  });
}
