import { type Example, readable } from "../../../ui/pages/api/examples.ts";
import { ApiView } from "../../../ui/pages/api/view.tsx";
import { type BrowserSite, mount } from "../../mount.tsx";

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
