import type { Page } from "../../page.ts";
import { ApiView } from "./view.tsx";

export const apiPage: Page = {
  name: "api",
  areas: ["programmers"],
  blank: ({ programmers }) => ({ title: "API", description: programmers.introduction, view: <ApiView /> }),
};
