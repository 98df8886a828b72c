import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { type Example, readable } from "../examples.ts";
import { type Answer, ApiView } from "../view.tsx";

export function start(site: BrowserSite<"programmers">): void {
  const { origin } = location;
  async function send({ path, body }: Example): Promise<Answer> {
    try {
      const response = await fetch(
        `${origin}/${path.replace(/^\//, "")}`,
        body === undefined ? {} : { method: "POST", body },
      );
      const isPicture = response.headers.get("Content-Type")?.startsWith("image/");
      if (isPicture) return { text: `${response.status}`, picture: response.url };
      return { text: `${response.status}\n${await response.json().then(readable, () => "")}` };
    } catch {
      return { text: site.texts.programmers.noAnswer };
    }
  }
  mount(site, () => <ApiView caller={{ origin, send }} />);
}
