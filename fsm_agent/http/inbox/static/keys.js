// This script adds keyboard shortcuts. An element names its key in `data-key`. Pages work without it.
//
// No key decides by itself: "a" and "r" only move the focus to their button, which Enter then presses.
"use strict";

(() => {
  const footer = document.getElementById("keys");
  if (!footer) return;
  const DELAY = 400; // For this many milliseconds after an item appears, a key was meant for the one before.
  const OFF = "fsm-agent-keys-off";
  const enabled = footer.querySelector("input");
  const end = document.getElementById("request-end");
  let timer;
  let readToEnd = !end;

  const endIsInView = () => end.getBoundingClientRect().bottom <= innerHeight - footer.offsetHeight;
  const isReady = () => document.body.dataset.keys === "ready";

  function restartDelay() {
    clearTimeout(timer);
    delete document.body.dataset.keys;
    if (document.activeElement.matches("button[data-key]")) document.activeElement.blur();
    if (!document.hidden) timer = setTimeout(() => (document.body.dataset.keys = "ready"), end ? DELAY : 0);
  }

  function focusOnceRead(button) {
    readToEnd ||= endIsInView();
    if (readToEnd) return button.focus();
    document.activeElement.blur(); // Otherwise Enter could press another button than the key's.
    scrollBy(0, 0.8 * innerHeight);
  }

  // The focus goes to a field if there is one, so that the next letters are text and not shortcuts.
  function unfold(details) {
    details.open = true;
    (details.querySelector("input, select, textarea") ?? details.querySelector("summary")).focus();
  }

  function moveInList(step) {
    const links = [...document.querySelectorAll("[data-rows] li:not(.gone) .title")];
    const at = links.indexOf(document.activeElement.closest("li")?.querySelector(".title"));
    links[at < 0 ? 0 : at + step]?.focus();
  }

  function act(key) {
    const target = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
    if (target?.matches("button:not([formaction])")) focusOnceRead(target);
    else if (target?.matches("a, button")) target.click();
    else if (target?.matches("summary")) unfold(target.parentElement);
    else if (target) target.focus();
    else if (key === "j" || key === "k") moveInList(key === "j" ? 1 : -1);
    else if (key === "x") document.activeElement.closest("li")?.querySelector(".pick input")?.click();
    else return false;
    return true;
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (target.matches("textarea, select, input:not([type=checkbox], [type=radio])")) {
      if (key === "Escape" && !event.isComposing) target.blur();
    } else if (event.repeat) {
      // A key that is held down must not press a button, nor open one item after another.
      if (key === "Enter" && target.matches("a, button")) event.preventDefault();
    } else if (enabled.checked && isReady() && !(event.ctrlKey || event.metaKey || event.altKey)) {
      if (act(key.toLowerCase())) event.preventDefault();
    }
  });

  enabled.checked = !localStorage.getItem(OFF);
  enabled.addEventListener("change", () => (enabled.checked ? localStorage.removeItem(OFF) : localStorage.setItem(OFF, "1")));
  footer.hidden = false;
  window.addEventListener("pageshow", restartDelay);
  document.addEventListener("visibilitychange", restartDelay);
  document.addEventListener("replaced", ({ target }) => {
    if (target.id !== "request") return;
    readToEnd = false;
    restartDelay();
  });
})();
