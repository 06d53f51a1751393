// Applies to the page the difference between two versions that the server sent. So whatever the
// server did not change stays as the player left it: focus, folds, ticks and chosen files.
import { nameOf } from "../condotta/forms.js";

const STATEFUL = "a[href], button, details, form, input, select, textarea";
/** For each node as the server sent it, the node in the page. */
const shown = new WeakMap();
/** Folds that the player has touched, and has sent nothing from since. The server leaves them be. */
const inUse = new WeakSet();

addEventListener("click", ({ target }) => foldsAround(target).forEach((fold) => inUse.add(fold)));
addEventListener("submit", ({ target }) => foldsAround(target).forEach((fold) => inUse.delete(fold)));

/** A copy of an element that no script has changed yet, to compare the next version with. */
export function original(element) {
  const copy = element.cloneNode(true);
  pair(copy, element, (node) => node);
  return copy;
}

function pair(sent, other, inPage) {
  shown.set(sent, inPage(other));
  sent.childNodes.forEach((child, index) => pair(child, other.childNodes[index], inPage));
}

export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return pair(fresh, old, (node) => shown.get(node));
  const element = shown.get(old);
  shown.set(fresh, element);
  patchAttributes(element, old, fresh);
  patchChildren(element, old, fresh);
}

function patchAttributes(element, old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name) || (name === "open" && isInUse(element))) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** Opening a fold closes the others of its name, so those count too. */
function isInUse(fold) {
  const name = fold.getAttribute("name");
  const group = name ? [...document.getElementsByName(name)].filter((each) => each.open) : [];
  return [fold, ...group].some((each) => inUse.has(each));
}

function foldsAround(element) {
  const fold = element?.closest("details");
  return fold ? [fold, ...foldsAround(fold.parentElement)] : [];
}

function patchChildren(element, old, fresh) {
  const unused = [...old.childNodes];
  const take = (fits) => {
    const index = unused.findIndex(fits);
    return index < 0 ? null : unused.splice(index, 1)[0];
  };
  const children = [...fresh.childNodes];
  const matches = children
    .map((child) => take((each) => each.isEqualNode(child)))
    .map((equal, index) => {
      const kind = !equal && kindOf(children[index]);
      return kind ? take((each) => kindOf(each) === kind) : equal;
    });
  for (const each of unused) shown.get(each).remove();
  children.forEach((child, index) => {
    if (matches[index]) patch(matches[index], child);
    else pair(child, document.importNode(child, true), (node) => node);
  });
  arrange(element, children.map((child) => shown.get(child)));
}

/** Only elements that hold something of the player's are worth keeping when they change. */
function kindOf(node) {
  if (!(node instanceof Element) || !(node.matches(STATEFUL) || node.querySelector(STATEFUL))) return null;
  if (node.matches("form")) return nameOf(node);
  if (node.id) return `#${node.id}`;
  const control = node.matches("label") ? node.querySelector(STATEFUL) : node;
  const value = control.matches("[type=checkbox], [type=radio]") ? control.value : "";
  return [node.localName, control.getAttribute("name") ?? node.classList[0], value].join(" ");
}

/** Elements that are in order already are not moved, since moving one takes its focus away. */
function arrange(parent, nodes) {
  for (const node of nodes) if (!(node instanceof Element)) node.remove();
  let previous = null;
  for (const node of nodes) {
    const follows = !previous || previous.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (node.parentNode !== parent || !follows) parent.insertBefore(node, previous ? previous.nextSibling : parent.firstChild);
    previous = node;
  }
}
