// When the table waits on this seat, the tab's title says so and the felt comes to the front.
import { focusPrompt } from "./focus.js";
import { showTab } from "./widgets.js";

let waitedFor = "";
let asked = "";
let wasPaused = false;

function notice() {
  const { title, waiting = "" } = document.querySelector("h1[data-title]").dataset;
  document.title = waiting ? `● ${waiting} · ${title}` : title;
  document.body.classList.toggle("waiting", Boolean(waiting));
  // Never out from under someone's typing: the tab gets a dot instead.
  const isBusy = document.activeElement.matches("input:not([type=checkbox]), textarea, dialog *");
  if (waiting && waiting !== waitedFor && !isBusy) {
    showTab("table");
    document.querySelector("main").scrollTop = 0;
    focusPrompt();
  }
  waitedFor = waiting;
  // A question that holds nobody up still appears at the top, which may have been scrolled away.
  const question = document.querySelector("#hand > .first");
  if (question && question.id !== asked && !isBusy) question.scrollIntoView({ block: "nearest" });
  asked = question?.id;
  // An open dialog would cover the X-card. What was typed in it stays there.
  const isPaused = Boolean(document.getElementById("paused"));
  if (isPaused && !wasPaused) document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
  wasPaused = isPaused;
}

document.addEventListener("table:changed", notice);
notice();
