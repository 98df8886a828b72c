// Writes the static site into public/, and the names of its hashed files where the app imports them.
import { join } from "node:path";
import { pagePath } from "../../../src/api/address.ts";
import { LANGUAGES } from "../../../src/languages/index.ts";
import { licencePath } from "../../../src/pages/credits/page.tsx";
import { DATA_HEADERS, DICTIONARY_TYPE } from "../../../src/server/data.ts";
import { openApiDocument } from "../../../src/server/openapi/document.ts";
import { serverSite } from "../../../src/server/pages/render.tsx";
import { FRAMED_POLICY, SECURITY_HEADERS } from "../../../src/server/pages/security.ts";
import { PAGES, renderBlank } from "../../../src/server/pages/static-pages.ts";
import { READERS } from "../../../src/texts/readers.ts";
import { meaningsLicenceText } from "../../meanings/licence.ts";
import { bundlePages } from "../../pages/bundle.ts";
import { bundleAlone } from "../../pages/scripts.ts";
import { ROOT } from "../../paths.ts";
import { fontLicence } from "../../picture/font.ts";
import { licenceText } from "../../words/committed.ts";
import { readCatalog } from "../catalog.ts";
import { sha256, writeWhole } from "../files.ts";
import { noticesFor } from "../notices.ts";

const OPEN_API = "/api/openapi.json";

const catalog = readCatalog();
const { bundles, inlined, files, release, modules } = await bundlePages();
writeWhole(
  join(ROOT, "src/server/pages/bundles.generated.ts"),
  `import type { Bundles, Inlined } from "../../ui/page.ts";

export const BUNDLES: Bundles = ${JSON.stringify(bundles)};
export const INLINED: Inlined = ${JSON.stringify(inlined)};
`,
);

files.set("/_headers", headersFile());
// Each page in each reader's language, and in English at the path that names none.
for (const named of [undefined, ...READERS]) {
  const site = serverSite(catalog, named ?? "en", named !== undefined);
  for (const page of PAGES) {
    const path = pagePath(page.name, named);
    files.set(path.endsWith("/") ? `${path}index.html` : `${path}.html`, renderBlank(page, site, bundles));
  }
}
for (const { code } of LANGUAGES) files.set(licencePath(code), licenceText(code));
files.set(licencePath("meanings"), meaningsLicenceText());
files.set(licencePath("font"), fontLicence());
files.set(OPEN_API, JSON.stringify(openApiDocument));
files.set(licencePath("scripts"), noticesFor(modules));
// With this id, the service worker changes whenever any other file does.
const id = sha256([...files.values()].join()).slice(0, 16);
files.set("/sw.js", await bundleAlone("updates/service-worker/index.ts", { RELEASE: { ...release, id } }));

for (const [path, text] of files) writeWhole(join(ROOT, "public", path), text);

function headersFile(): string {
  const framedPaths = PAGES.flatMap(({ name, framedPartOf }) => (framedPartOf ? [`/${name}`, `/:reader/${name}`] : []));
  // Rules add up, so the usual policy must first be taken off.
  const framedHeaders = { "! Content-Security-Policy": "", "Content-Security-Policy": FRAMED_POLICY };
  const rules: Record<string, Record<string, string>> = {
    "/*": SECURITY_HEADERS,
    ...Object.fromEntries(framedPaths.map((path) => [path, framedHeaders])),
    // To a sandboxed page, our own scripts come from another origin.
    "/assets/*": { "Cache-Control": "public, max-age=31536000, immutable", "Access-Control-Allow-Origin": "*" },
    [OPEN_API]: { "Cache-Control": "public, max-age=3600", "Access-Control-Allow-Origin": "*" },
    "/data/*": DATA_HEADERS,
    "/data/compact-*": DICTIONARY_TYPE,
    "/licences/*": { "Content-Type": "text/plain; charset=utf-8" },
  };
  const lines = Object.entries(rules).flatMap(([pattern, headers]) => [
    pattern,
    ...Object.entries(headers).map(([name, value]) => (value ? `  ${name}: ${value}` : `  ${name}`)),
  ]);
  return `${lines.join("\n")}\n`;
}
