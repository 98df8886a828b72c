import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { type Example, readable } from "../examples.ts";
import { ApiView } from "../view.tsx";

export function start(site: BrowserSite<"programmers">): void {
  const { origin } = location;
  async function send({ path, body }: Example): Promise<string> {
    try {
      const response = await fetch(
        `${origin}/${path.replace(/^\//, "")}`,
        body === undefined ? {} : { method: "POST", body },
      );
      return `${response.status}\n${await response.json().then(readable, () => "")}`;
    } catch {
      return site.texts.programmers.noAnswer;
    }
  }
  mount(site, () => <ApiView caller={{ origin, send }} />);
}
