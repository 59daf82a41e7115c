// When the table waits on this seat, the tab's title says so and the felt comes to the front.
import { showTab } from "./widgets.js";

let waitedFor = "";

function notice() {
  const { title, waiting = "" } = document.querySelector("h1[data-title]").dataset;
  document.title = waiting ? `● ${waiting} · ${title}` : title;
  document.body.classList.toggle("waiting", Boolean(waiting));
  // Never out from under someone's typing: the tab gets a dot instead.
  if (waiting && waiting !== waitedFor && !document.activeElement.matches("input:not([type=checkbox]), textarea, dialog *")) {
    showTab("table");
    document.querySelector("main").scrollTop = 0;
  }
  waitedFor = waiting;
}

document.addEventListener("table:changed", notice);
notice();
