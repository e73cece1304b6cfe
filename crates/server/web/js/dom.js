/** Building elements. Text only ever becomes a text node, so a pack's names cannot be markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */

/**
 * `on` holds listeners and `style` holds CSS properties. Any other key is an attribute, left out
 * if it is `false`, `null` or `undefined`.
 * @typedef {{ on?: Listeners, style?: Record<string, string | number> } & Record<string, unknown>} Attributes
 * @typedef {{ [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => unknown }} Listeners
 */

/** @type {WeakMap<Element, Listeners>} */
const listening = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces what is in `parent`. Focus stays with the element that has the same `data-key`, and
 * what was scrolled stays so in the one that has the same `data-scroll`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  const scrollers = () => parent.querySelectorAll("[data-scroll]");
  const scrolled = new Map([...scrollers()].map((it) => [it.getAttribute("data-scroll"), { top: it.scrollTop, left: it.scrollLeft }]));
  parent.replaceChildren(...nodes(children));
  for (const scroller of scrollers()) {
    const place = scrolled.get(scroller.getAttribute("data-scroll"));
    if (place?.top || place?.left) scroller.scrollTo(place);
  }
  const heir = key ? parent.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * As `show`, but an element that is already there stays and is brought up to date, so a click or a
 * word that is under way is not lost. Listeners must find their element through the event.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const identity = (/** @type {Node} */ node) => `${node.nodeName} ${node instanceof Element && node.getAttribute("data-key")}`;
  const spare = Map.groupBy(parent.childNodes, identity);
  const kept = nodes(children).map((node) => renew(spare.get(identity(node))?.shift(), node));
  for (const node of [...spare.values()].flat()) node.remove();
  let place = parent.firstChild;
  for (const node of kept) {
    if (node === place) place = node.nextSibling;
    else parent.insertBefore(node, place);
  }
}

/** @param {Node | undefined} old @param {Node} fresh */
function renew(old, fresh) {
  if (!old) return fresh;
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(fresh instanceof HTMLElement || fresh instanceof SVGElement)) {
    return Object.assign(old, { nodeValue: fresh.nodeValue });
  }
  const value = "value" in fresh && !isBeingTyped(old, fresh) ? fresh.value : undefined;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (name === "style") old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  listen(old, listening.get(fresh) ?? {});
  patch(old, [...fresh.childNodes]);
  if (value !== undefined && "value" in old && old.value !== value) old.value = value;
  return old;
}

/** Text stays for as long as the value that it is to replace does. @param {Element} old @param {Element} fresh */
const isBeingTyped = (old, fresh) =>
  old === document.activeElement && "defaultValue" in old && "defaultValue" in fresh && old.defaultValue === fresh.defaultValue;

/** @param {Element} element @param {Listeners} on */
function listen(element, on) {
  const all = (/** @type {Listeners} */ listeners) => /** @type {[string, EventListener][]} */ (Object.entries(listeners));
  for (const [name, listener] of all(listening.get(element) ?? {})) element.removeEventListener(name, listener);
  for (const [name, listener] of all(on)) element.addEventListener(name, listener);
  listening.set(element, on);
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, { on = {}, style = {}, ...attributes }, children) {
  listen(element, on);
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, String(value));
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flat().flatMap((child) => {
    if (child === false || child === null || child === undefined) return [];
    return child instanceof Node ? child : document.createTextNode(String(child));
  });
}
