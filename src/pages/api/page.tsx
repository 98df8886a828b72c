import type { Page } from "../../ui/page.ts";
import { ApiView } from "./view.tsx";

export const apiPage: Page = {
  name: "api",
  areas: ["programmers"],
  blank: ({ programmers }) => ({ title: "API", description: programmers.introduction, view: <ApiView /> }),
};
