// Makes the page's elements. Text only ever goes in as text.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {(Node | string)[]} Content */

/** @type {<E extends Element>(made: E, attributes: Attributes, children: Content) => E} */
const furnish = (made, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
};

/** @type {(tag: string, attributes: Attributes, ...children: Content) => HTMLElement} */
export const html = (tag, attributes, ...children) =>
  furnish(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Content) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {<E extends Element>(id: string, type: new () => E) => E} */
export const byId = (id, type) => {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} #${id}`);
};

/** @type {(id: string) => HTMLElement} */
export const part = (id) => byId(id, HTMLElement);

/** @type {(count: number) => string} */
export const grouped = (count) => count.toLocaleString("en-US");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
