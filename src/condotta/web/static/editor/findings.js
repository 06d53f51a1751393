// What the server finds amiss with the map.
import { copyOf, find } from "./dom.js";
import { initial } from "./store.js";

const panel = find(".findings-of-map");

function item({ text, error }) {
  const line = copyOf(error ? "map-error" : "map-warning");
  line.append(text);
  return line;
}

export function showFindings(findings) {
  panel.querySelector("ul").replaceChildren(...findings.map(item));
  panel.querySelector("[data-count]").textContent = findings.length;
  panel.querySelector("[data-first]").textContent = findings[0]?.text ?? "";
  panel.hidden = !findings.length;
  find("[data-no-findings]").hidden = findings.length > 0;
}

// On a desktop there is room for them beside the map.
panel.open = getComputedStyle(panel.querySelector("ul")).position === "static";
showFindings(initial.findings);
