// Checks receipts as docs/receipts.md tells a service in JavaScript to. The page's code is in the file of argv[2].
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { checkReceipt } = await import(pathToFileURL(process.argv[2]));
const found = [];
for (const { receipt, key, tool, args } of JSON.parse(readFileSync(0, "utf8"))) {
  found.push(await checkReceipt(receipt, key, tool, args).catch((error) => error.message));
}
console.log(JSON.stringify(found));
