import { parseHTML, serialize } from "../dom.ts";

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

// No SVG: whether Foundry's cleaner keeps it is not documented, so the playground takes the harsher reading.
const tags = words(`
  a abbr article aside b blockquote br button caption cite code col colgroup datalist dd del details div dl dt em
  enriched-content fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins label legend li main mark meter
  nav ol optgroup option output p pre progress prose-mirror q s section select small span strong sub summary sup
  table tbody td textarea tfoot th thead time tr u ul`);
const attributes = words(`
  alt autofocus checked class cols colspan datetime dir disabled draggable enricher for height hidden href id label lang list
  max maxlength min minlength multiple name open placeholder readonly rel required role rows rowspan scope selected
  src start step style tabindex target title toggled type value width`);
const protocols = words("http: https: mailto:");

function isAllowed({ name, value }: Attr): boolean {
  if (name !== "href" && name !== "src") return attributes.has(name) || /^(data|aria)-/.test(name);
  if (name === "src" && value.startsWith("data:image/")) return true;
  return URL.canParse(value, location.href) && protocols.has(new URL(value, location.href).protocol);
}

export function cleanHTML(raw: string): string {
  const fragment = parseHTML(raw);
  for (const element of fragment.querySelectorAll("*")) {
    if (!tags.has(element.localName)) element.remove();
    for (const attribute of [...element.attributes]) if (!isAllowed(attribute)) element.removeAttributeNode(attribute);
  }
  return serialize(fragment);
}
