/**
 * Keeps a page up to date under a browser's translator. Import it before anything is drawn.
 *
 * A translator swaps text nodes for its own, and Preact goes on writing to the ones that were taken
 * out. So when an element's contents change, Preact's nodes are put back, and the translator
 * translates them afresh. Contents that have not changed keep their translation.
 */
import { options, type VNode } from "preact";

/** Preact's own fields, by the short names that its hooks and signals also rely on. */
interface Drawn {
  type: unknown;
  /** For a text node, its text. */
  props: unknown;
  /** The node in the document. */
  __e: Node | null;
  /** Children. */
  __k: (Drawn | null)[] | null;
  /** The parent. */
  __: Drawn | null;
}

/** Each child of an element, with its text if it is a text node. */
type Contents = [node: Node, text: string | null][];

const lastDrawn = new WeakMap<Node, Contents>();

function contentsOf(parent: Drawn, found: Contents = []): Contents {
  for (const child of parent.__k ?? []) {
    if (typeof child?.type === "function") contentsOf(child, found);
    else if (child?.__e) found.push([child.__e, child.type ? null : String(child.props)]);
  }
  return found;
}

const same = (a: Contents, b: Contents) =>
  a.length === b.length && a.every(([node, text], at) => node === b[at]?.[0] && text === b[at][1]);

function refresh(drawn: Drawn): void {
  const element = drawn.__e;
  if (!element) return;
  const [before, now] = [lastDrawn.get(element), contentsOf(drawn)];
  lastDrawn.set(element, now);
  if (before && !same(before, now)) restore(element, now);
}

/** Moves nothing that is in its place, since a field that is moved loses the cursor. */
function restore(element: Node, contents: Contents): void {
  const own = new Set(contents.map(([node]) => node));
  for (const node of [...element.childNodes]) if (!own.has(node)) node.remove();
  let next = element.firstChild;
  for (const [node, text] of contents) {
    if (text !== null && node.nodeValue !== text) node.nodeValue = text;
    if (node === next) next = next.nextSibling;
    else element.insertBefore(node, next);
  }
}

const hooks = options as typeof options & { __c?: (root: Drawn, queue: unknown) => void };
const [diffed, committed] = [hooks.diffed?.bind(hooks), hooks.__c];

hooks.diffed = (vnode: VNode) => {
  if (typeof vnode.type === "string") refresh(vnode as unknown as Drawn);
  diffed?.(vnode);
};

// A component that is drawn again by itself changes the contents of the element around it.
hooks.__c = (root, queue) => {
  let around = root.__;
  while (around && typeof around.type !== "string") around = around.__;
  if (around) refresh(around);
  committed?.(root, queue);
};
