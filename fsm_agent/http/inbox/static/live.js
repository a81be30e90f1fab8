// This script polls for changes to the page, and shows times in the reader's zone. Pages work without it.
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

const controls = (root) => [...root.querySelectorAll("input:not([type=hidden]), select, textarea")];
const isTick = (control) => control.type === "checkbox" || control.type === "radio";

function isEdited(control) {
  if (control.options) return control.selectedIndex !== (control.querySelector("[selected]")?.index ?? 0);
  return isTick(control) ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

function reveal(control) {
  const details = control.closest("details");
  if (details) details.open = true;
}

// Copy what was typed into the controls of the same name in a region's new form.
function retype(typed, region) {
  for (const old of typed) {
    const control = controls(region).find((each) => each.name === old.name && (!isTick(old) || each.value === old.value));
    if (!control) continue;
    if (isTick(old)) control.checked = old.checked;
    else control.value = old.value;
    reveal(control);
  }
}

function replace(region) {
  const old = document.getElementById(region.id);
  if (!old || versions.get(region.id) === version(region)) return;
  versions.set(region.id, version(region));
  const form = old.querySelector("form");
  // A `template` in the new region says why its form can no longer be sent. A form with typed text then
  // stays, with that notice in place of its buttons.
  const notice = region.querySelector("template")?.content;
  const typed = controls(old).filter((control) => isEdited(control) || form.matches("[data-typed]"));
  if (notice && typed.length) {
    for (const part of form.querySelectorAll("[data-while-open]")) part.remove();
    form.prepend(notice);
    return;
  }
  const focused = old.contains(document.activeElement) && document.activeElement.id;
  const unfolded = [...old.querySelectorAll("details[id][open]")];
  localise(region);
  old.replaceChildren(...region.childNodes);
  for (const { id } of unfolded) document.getElementById(id)?.setAttribute("open", "");
  retype(typed, old);
  old.dispatchEvent(new Event("replaced", { bubbles: true }));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (form && notice) document.getElementById("outcome")?.focus(); // The outcome says why the form has gone.
}

// The list of what waits is never replaced unasked, since a row would move under the pointer.
const list = document.querySelector("[data-rows]");
const rowsOf = (root) => [...root.querySelectorAll("li[data-id]")];
const batch = document.getElementById("together");
const ticks = () => [...document.querySelectorAll(".pick input:enabled, #together h2 input")];
let latestList;

function markRows(latest) {
  latestList = latest;
  const gone = latest.dataset.gone.split(" ");
  const fresh = new Map(rowsOf(latest).map((row) => [row.dataset.id, row]));
  if (!rowsOf(list).length) return showLatestList();
  for (const row of rowsOf(list)) {
    const when = row.querySelector(".when");
    if (gone.includes(row.dataset.id)) {
      row.classList.add("gone");
      when.textContent = "No longer waiting";
      for (const tick of row.querySelectorAll("input")) Object.assign(tick, { checked: false, disabled: true });
    } else if (fresh.has(row.dataset.id)) {
      const flag = fresh.get(row.dataset.id).querySelector(".repeat");
      if (flag && !row.querySelector(".repeat")) row.querySelector(".title").after(" ", flag.cloneNode(true));
      when.replaceChildren(...fresh.get(row.dataset.id).querySelector(".when").cloneNode(true).childNodes);
    }
    fresh.delete(row.dataset.id);
  }
  const button = document.getElementById("fresh");
  button.textContent = fresh.size ? `Show ${fresh.size} new` : "Tidy up";
  button.hidden = !fresh.size && !list.querySelector(".gone");
  countTicks();
}

function showLatestList() {
  const chosen = ticks().filter((tick) => tick.checked);
  list.replaceChildren(...latestList.cloneNode(true).childNodes);
  retype(chosen, list);
  countTicks();
}

function countTicks() {
  const all = document.getElementById("all");
  if (!all) return;
  const chosen = ticks().filter((tick) => tick.checked).length;
  all.parentElement.hidden = false;
  all.checked = chosen > 0 && chosen === ticks().length;
  document.getElementById("chosen").textContent = chosen ? `(${chosen})` : "";
}

(list ?? batch)?.addEventListener("click", ({ target }) => {
  if (target.id === "all") for (const tick of ticks()) tick.checked = target.checked;
  if (target.matches("input")) countTicks();
  if (target.id !== "fresh") return;
  showLatestList();
  list.querySelector(".title")?.focus({ preventScroll: true });
});

async function refresh() {
  const shown = list ? { "Inbox-Rows": rowsOf(list).map((row) => row.dataset.id).join(" ") } : {};
  const response = await fetch(location.pathname + location.search, {
    headers: { "Inbox-Stamp": document.body.dataset.stamp, ...shown },
    redirect: "error",
    signal: AbortSignal.timeout(30000),
  });
  if (response.status === 204) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.body.dataset.stamp) throw new Error(`no page to show: ${response.status}`);
  document.body.dataset.stamp = page.body.dataset.stamp;
  document.title = page.title;
  regions(page).forEach(replace);
  if (list) markRows(page.querySelector("[data-rows]"));
}

let timer;
async function poll() {
  clearTimeout(timer);
  const began = performance.now();
  document.getElementById("stale").hidden = await refresh().then(() => true, () => false);
  // A slow server is polled less often, and so is a page that nobody is looking at.
  const pause = Math.max(document.hidden ? 15 * PAUSE : PAUSE, 5 * (performance.now() - began));
  clearTimeout(timer);
  timer = setTimeout(poll, pause);
}

localise(document);
// The response to a form becomes an ordinary history entry, so that Back and Forward do not resend the form.
if (document.body.dataset.address) history.replaceState(null, "", document.body.dataset.address);
// After Back the browser puts typed values into their controls, which must not stay folded away.
window.addEventListener("pageshow", () => setTimeout(() => controls(document).filter(isEdited).forEach(reveal)));
if (list ?? batch) window.addEventListener("pageshow", () => setTimeout(countTicks));
// The reason for several decisions is kept in the history entry, which outlasts a reload.
const reason = batch?.querySelector("textarea");
reason?.addEventListener("input", () => history.replaceState({ reason: reason.value }, ""));
if (reason) reason.value ||= history.state?.reason ?? "";
if (document.body.dataset.stamp) {
  timer = setTimeout(poll, PAUSE);
  document.addEventListener("visibilitychange", () => document.hidden || poll());
}
