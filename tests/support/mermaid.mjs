// Reads a JSON list of Mermaid sources, and prints what Mermaid's own parser finds in each.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const require = createRequire(`${process.argv[2]}/`);
const { window } = new (require("jsdom").JSDOM)("");
Object.assign(globalThis, { window, document: window.document });
const { default: mermaid } = await import(pathToFileURL(require.resolve("mermaid")));

// The parser keeps an entity as a placeholder, which Mermaid turns into HTML when it draws.
function lines(label) {
  return label.split(/<br\/?>/).map((line) => {
    const element = document.createElement("div");
    element.innerHTML = line.replaceAll("ﬂ°°", "&#").replaceAll("ﬂ°", "&").replaceAll("¶ß", ";");
    return element.textContent;
  });
}

const found = [];
for (const source of JSON.parse(readFileSync(0, "utf8"))) {
  await mermaid.parse(source);
  const { db } = await mermaid.mermaidAPI.getDiagramFromText(source);
  found.push({
    nodes: Object.fromEntries([...db.getVertices()].map(([id, node]) => [id, lines(node.text)])),
    edges: db.getEdges().map((edge) => [edge.start, edge.end, lines(edge.text)]),
  });
}
console.log(JSON.stringify(found));
