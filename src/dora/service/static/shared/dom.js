// Every string reaches the page as a text node, so no message or venue can become markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

/**
 * `element("p.note", {title: "A note", onclick}, "Hello", child)`. The attributes are optional.
 * Children that are null, false or "" are left out, and so are attributes that are null or false.
 */
export function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made[name] = value;
    else if (value != null && value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...present(children));
  return made;
}

export function button(selector, ...children) {
  const made = element(`button${selector}`, ...children);
  made.type = "button";
  return made;
}

export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/** A phone number or an email as a link. Anything else stays plain. */
export function contactLink(contact) {
  if (!contact) return null;
  if (/^\+?[\d\s().-]{5,}$/.test(contact)) {
    return element("a", { href: `tel:${contact.replace(/[^\d+]/g, "")}` }, contact);
  }
  if (/^[\w.+-]+@[\w.-]+$/.test(contact)) return element("a", { href: `mailto:${contact}` }, contact);
  return element("span", contact);
}
