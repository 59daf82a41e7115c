// The log: reads each new line to screen readers once, pages back, and stays short while nobody reads far back.
import { look, path } from "./link.js";
import { say } from "./prompts.js";

const KEPT = 60;
const lines = document.getElementById("log-lines");
const tab = document.querySelector('.tabs [data-tab="log"]');
const scroller = document.getElementById("log-scroll");
const MOST_UNHEARD = 12;
let unheard = [];
let reading = null;
let newest = lines?.firstElementChild?.id;
let said = sayings().map(keyOf);

/** What the felt says that the log does not, such as that a check can no longer improve. */
function sayings() {
  return [...document.querySelectorAll("#felt [data-say]")];
}

function keyOf(saying) {
  return saying.dataset.say;
}

function announce() {
  const all = [...lines.children];
  const fresh = all.slice(0, Math.max(0, all.findIndex((line) => line.id === newest)));
  newest = all[0]?.id;
  const unsaid = sayings().filter((each) => !said.includes(keyOf(each)));
  said = sayings().map(keyOf);
  if (!fresh.length && !unsaid.length) return;
  const someoneSpoke = fresh.some((line) => line.matches(".talk"));
  if (someoneSpoke && !lines.offsetParent) tab.classList.add("unread");
  unheard = [...unheard.slice(-MOST_UNHEARD), ...[...fresh.reverse(), ...unsaid].map((line) => line.textContent)];
  speak();
}

/** Behind an open dialog the announcer is inert and silent, so its lines wait for the dialog to close. */
function speak() {
  if (!unheard.length || document.querySelector("dialog[open]")) return;
  const spoken = unheard.splice(0).map((textContent) => Object.assign(document.createElement("p"), { textContent }));
  document.getElementById("announcer").replaceChildren(...spoken);
}

/** New lines come in above whoever is reading far back, and Safari does not hold their place for them. */
function notePlace() {
  const line = scroller.scrollTop > 0 && [...lines.children].find((each) => heightOf(each) >= 0);
  reading = line ? { line, top: heightOf(line) } : null;
}

function keepPlace() {
  if (reading?.line.isConnected) scroller.scrollTop += heightOf(reading.line) - reading.top;
}

function heightOf(line) {
  return line.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
}

function trim() {
  const isReading = scroller.scrollTop > 0;
  while (!isReading && lines.children.length > KEPT) lines.lastElementChild.remove();
}

async function showEarlier() {
  const oldest = lines.lastElementChild;
  try {
    const response = await fetch(`${path}/log?before=${oldest.id.replace("line-", "")}${look.veiled ? "&veiled" : ""}`);
    if (!response.ok) throw new Error(response.statusText);
    const text = await response.text();
    if (oldest === lines.lastElementChild) await htmx.swap({ sourceElement: lines, target: lines, swap: "beforeend", text });
  } catch {
    say("The earlier lines did not come, so try again in a moment.");
  }
}

if (lines) {
  document.addEventListener("htmx:before:swap", notePlace);
  document.addEventListener("table:changed", () => (keepPlace(), announce(), trim()));
  document.addEventListener("close", speak, true);
  document.addEventListener("table:veil", () => (unheard = []));
  tab.addEventListener("click", () => tab.classList.remove("unread"));
  document.getElementById("earlier").addEventListener("click", showEarlier);
}
