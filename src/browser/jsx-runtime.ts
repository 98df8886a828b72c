// Stands in for Hono's JSX runtime in the browser, so that the server's views make DOM nodes there.

type Props = Record<string, unknown>;

const SVG_TAGS = new Set(["svg", "path", "circle", "rect", "line", "polyline", "g"]);

export function jsx(tag: string | ((props: Props) => unknown), props: Props): unknown {
  if (typeof tag === "function") return tag(props);
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (name === "children" || value === undefined || value === null) continue;
    if (typeof value !== "boolean" || name.includes("-")) node.setAttribute(name, `${value}`);
    else if (value) node.setAttribute(name, "");
  }
  for (const child of nodesOf(props.children)) node.append(child);
  return node;
}

/** @public The compiler calls it. */
export const jsxs = jsx;

/** @public The compiler calls it. */
export const Fragment = ({ children }: Props) => children;

/** A view's nodes. Text always becomes a text node, never markup. */
export function nodesOf(view: unknown): Node[] {
  if (Array.isArray(view)) return view.flatMap(nodesOf);
  if (view instanceof Node) return [view];
  return view === undefined || view === null || view === "" || typeof view === "boolean" ? [] : [new Text(`${view}`)];
}
