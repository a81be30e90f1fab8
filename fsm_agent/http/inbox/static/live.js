// Keeps a page up to date by asking for it again, and puts times in the reader's zone. Nothing else needs it.
"use strict";

const PAUSE = 2000;
const regions = (page) => [...page.querySelectorAll("[data-live]")];
// A region with a form names its own version, so that what is being typed is not replaced without need.
const version = (region) => region.dataset.live || region.innerHTML;
const versions = new Map(regions(document).map((region) => [region.id, version(region)]));
const local = new Intl.DateTimeFormat("en-GB", {
  day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", timeZoneName: "short",
});

function localise(root) {
  for (const time of root.querySelectorAll("time")) time.textContent = local.format(new Date(time.dateTime));
}

function replace(region) {
  const old = document.getElementById(region.id);
  if (!old || versions.get(region.id) === version(region)) return;
  versions.set(region.id, version(region));
  const focused = old.contains(document.activeElement) && document.activeElement.id;
  const settled = old.querySelector("form") && !region.querySelector("form");
  localise(region);
  old.replaceChildren(...region.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (settled) document.getElementById("outcome")?.focus(); // it says why the form has gone
}

async function refresh() {
  const response = await fetch(location.pathname + location.search, {
    headers: { "Inbox-Stamp": document.body.dataset.stamp },
    redirect: "error",
    signal: AbortSignal.timeout(30000),
  });
  if (response.status === 204) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.body.dataset.stamp) throw new Error(`no page to show: ${response.status}`);
  document.body.dataset.stamp = page.body.dataset.stamp;
  document.title = page.title;
  regions(page).forEach(replace);
}

let timer;
async function poll() {
  clearTimeout(timer);
  const began = performance.now();
  document.getElementById("stale").hidden = await refresh().then(() => true, () => false);
  // A slow server is asked less often, and so is one whose page nobody is looking at.
  const pause = Math.max(document.hidden ? 15 * PAUSE : PAUSE, 5 * (performance.now() - began));
  clearTimeout(timer);
  timer = setTimeout(poll, pause);
}

localise(document);
if (document.body.dataset.stamp) {
  timer = setTimeout(poll, PAUSE);
  document.addEventListener("visibilitychange", () => document.hidden || poll());
}
