// Describes elements, and patches the page to match, so that focus and animations survive a redraw.
// A string only ever becomes a text node or an attribute's value.

const SVG = "http://www.w3.org/2000/svg";

class VNode {
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
    this.identity = `${selector} ${props.key ?? ""}`;
  }
}

const isProps = (value) => value?.constructor === Object;
const isAbsent = (value) => value === null || value === undefined || value === false;

/**
 * h("button.big", {onclick}, "Go"). Props are attributes, except `key`, `on…` handlers,
 * `class` (an object of flags), `vars` (CSS variables) and `mounted` (called with a new element).
 */
export function h(selector, ...rest) {
  const props = isProps(rest[0]) ? rest.shift() : {};
  return new VNode(selector, props, toVNodes(rest));
}

function toVNodes(children) {
  return children
    .flat(Infinity)
    .filter((child) => !isAbsent(child) && child !== "")
    .map((child) => (child instanceof VNode ? child : String(child)));
}

export function patch(parent, children) {
  const mounted = [];
  patchChildren(parent, toVNodes([children]), mounted);
  for (const node of mounted) node.vnode.props.mounted(node);
}

function patchChildren(parent, wanted, mounted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const identity = node.vnode?.identity ?? "text";
    if (!spare.has(identity)) spare.set(identity, []);
    spare.get(identity).push(node);
  }
  const nodes = wanted.map(
    (one) => spare.get(one.identity ?? "text")?.shift() ?? create(parent, one),
  );
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
    update(node, wanted[index], mounted);
  });
}

function create(parent, vnode) {
  if (typeof vnode === "string") return document.createTextNode(vnode);
  const [tag] = vnode.selector.split(".");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, vnode, mounted) {
  if (typeof vnode === "string") {
    if (node.data !== vnode) node.data = vnode;
    return;
  }
  const before = node.vnode?.props ?? {};
  if (!node.vnode && vnode.props.mounted) mounted.push(node);
  node.vnode = vnode;
  const flags = Object.entries(vnode.props.class ?? {}).filter(([, isOn]) => isOn);
  const classes = [...vnode.selector.split(".").slice(1), ...flags.map(([name]) => name)];
  setAttribute(node, "class", classes.join(" ") || null);
  for (const name of Object.keys({ ...before, ...vnode.props })) {
    const value = vnode.props[name];
    if (name === "key" || name === "class" || name === "mounted") continue;
    if (name === "vars") setVariables(node, value ?? {});
    else if (name.startsWith("on")) node[name] = value ? listener(value) : null;
    else if (value !== before[name]) setAttribute(node, name, value);
  }
  patchChildren(node, vnode.children, mounted);
}

// A handler that happens to return false would cancel the click, and with it a form or a link.
const listener = (handler) => (event) => void handler(event);

function setVariables(node, variables) {
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, value);
}

function setAttribute(node, name, value) {
  const isWord = name.startsWith("aria-") && typeof value === "boolean";
  if (isAbsent(value) && !isWord) return node.removeAttribute(name);
  const text = value === true && !isWord ? "" : String(value);
  if (node.getAttribute(name) !== text) node.setAttribute(name, text);
}
