// Every string reaches the page as a text node, so no message or venue can become markup.

export const byId = (id) => document.getElementById(id);

/** `element("p.note", "Hello", child)`. Children that are null, false or "" are left out. */
export function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function button(selector, onClick, ...children) {
  const made = element(selector, ...children);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const ICONS = {
  restaurant: "M7 3v18M4 3v5a3 3 0 0 0 6 0V3M19 21V3c-3 1-4 5-4 10h4",
  hotel: "M3 5v14M3 16h18v3M21 16v-4a3 3 0 0 0-3-3h-7v7M7 12h.01",
  attraction: "M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M4 20h16",
  train: "M8 3h8a3 3 0 0 1 3 3v9a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6a3 3 0 0 1 3-3zM5 10h14M9 14h.01M15 14h.01M9 17l-2 4M15 17l2 4",
  taxi: "M3 17v-5h18v5zM5 12l2-5h10l2 5M10 4h4M6 17v3M18 17v3",
  hospital: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
  police: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
};

export function icon(domain) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[domain]);
  return element("span.icon", svg);
}
