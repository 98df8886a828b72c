/** Links the style of a part that is no part of the first load, and resolves once it applies. */
export function loadStyle(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.appendChild(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });
}
