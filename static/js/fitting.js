// Shrinks what is on the felt, a step at a time, until it fits. CSS alone cannot know how wordy a check is.

const STEPS = 4;
const seen = new WeakSet(document.querySelectorAll(".check"));

function overflows(element) {
  return element.scrollHeight > element.clientHeight + 1;
}

/** A player's felt has no height of its own: it is too big when it pushes their Facets, or its own result, under their moves. */
function isCovered(felt) {
  const needed = document.querySelector("#hand .ticks") ?? document.querySelector(".player #felt:has(.result)");
  if (!needed?.offsetParent || getComputedStyle(felt).position === "fixed") return false;
  const pane = [needed.closest(".play"), needed.closest("main")].find((each) => getComputedStyle(each).overflowY === "auto");
  const bottom = needed.getBoundingClientRect().bottom - pane.getBoundingClientRect().top + pane.scrollTop;
  return bottom > pane.clientHeight - thumbHeight() + 1;
}

function thumbHeight() {
  return document.getElementById("thumb")?.offsetHeight ?? 0;
}

function fit() {
  // So that whatever is scrolled into view, such as the keyboard's focus, stops above the moves.
  for (const pane of document.querySelectorAll(".player > main, .player .play")) pane.style.scrollPaddingBottom = `${thumbHeight() + 8}px`;
  for (const element of document.querySelectorAll("#felt, .roster")) {
    const isTooBig = () => overflows(element) || isCovered(element);
    const { scrollTop } = element;
    let step = 0;
    do element.dataset.fit = step;
    while (isTooBig() && ++step <= STEPS);
    element.toggleAttribute("data-scrolls", overflows(element));
    element.scrollTop = scrollTop;
  }
}

function showNewCheck() {
  const felt = document.querySelector("#felt[data-scrolls]");
  for (const check of document.querySelectorAll(".check")) {
    if (felt && !seen.has(check)) felt.scrollTop += check.getBoundingClientRect().top - felt.getBoundingClientRect().top - 8;
    seen.add(check);
  }
}

// The moves stay under the thumb while a player scrolls down to an ally's Facet, and the coins must land in sight.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#thumb button[data-command]")) document.getElementById("felt").scrollIntoView({ block: "nearest" });
});
document.addEventListener("table:changed", () => (fit(), showNewCheck()));
document.addEventListener("table:tab", fit);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
fit();
