// What a page does by itself: dialogs, tabs, copying, printing, and hiding secrets.
import { look, lookAt, tell } from "./link.js";
import { isEdited } from "./morphing.js";
import { csrfHeader } from "./outbox.js";
import { say } from "./prompts.js";

let openedIn = null;

export function showTab(name) {
  if (document.body.dataset.tab === name) return;
  document.body.dataset.tab = name;
  // The tabs share one scrolling pane, and what waits at the top of this one must be in sight.
  document.querySelector("main").scrollTop = 0;
  for (const tab of document.querySelectorAll(".tabs button")) tab.setAttribute("aria-current", tab.dataset.tab === name);
  tell("tab");
}

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // Plain HTTP has no clipboard API, and the old command still works there.
  const copied = await (navigator.clipboard?.writeText(field.value).then(() => true, () => false) ?? false);
  if (!copied && !document.execCommand("copy")) return say("The link is selected: copy it from there.");
  button.lastElementChild.textContent = "Copied";
  setTimeout(() => (button.lastElementChild.textContent = "Copy"), 2_000);
}

async function fetchInto(button) {
  try {
    const response = await fetch(button.dataset.fetch, { method: "POST", headers: csrfHeader() });
    if (!response.ok) return say((await response.json()).error);
    const target = document.getElementById(button.dataset.into);
    await htmx.swap({ sourceElement: button, target, swap: "innerHTML", text: await response.text() });
  } catch {
    say("The table did not answer, so try again in a moment.");
  }
}

/** The server stops sending secrets; the class hides those on screen at once, even offline. The address remembers. */
function veil(veiled) {
  document.body.classList.toggle("veiled", veiled);
  document.getElementById("veil")?.setAttribute("aria-pressed", veiled);
  if (veiled) document.getElementById("announcer")?.replaceChildren();
  history.replaceState(null, "", location.pathname + (veiled ? "?veiled" : ""));
  if (veiled !== look.veiled) lookAt({ veiled });
  tell("veil");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { dataset } = button;
  if (dataset.opened) lookAt({ opened: dataset.opened });
  if (dataset.opened && dataset.open) openedIn = dataset.open;
  if (dataset.open) document.getElementById(dataset.open).showModal();
  if ("close" in dataset) button.closest("dialog").close();
  if (dataset.tab) showTab(dataset.tab);
  if (dataset.copy) copy(button);
  if (dataset.fetch) fetchInto(button);
  if ("print" in dataset) print();
  if (button.id === "veil") veil(!look.veiled);
});

// A press that lands on the dialog element but outside its box is on the backdrop.
document.addEventListener("mousedown", ({ target, clientX: x, clientY: y }) => {
  if (!target.matches("dialog")) return;
  const box = target.getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
});

document.addEventListener("close", ({ target: dialog }) => {
  if (dialog.open) return;
  for (const secret of dialog.querySelectorAll("[data-forget]")) secret.replaceChildren();
  const holdsUnsavedText = [...dialog.querySelectorAll("[data-guarded]")].some(isEdited);
  // This event comes a frame late, when another dialog may already show something else.
  if (dialog.id === openedIn && !holdsUnsavedText) lookAt({ opened: null });
}, true);

if (new URLSearchParams(location.search).get("open") === "invite") document.getElementById("inviting")?.showModal();
veil(look.veiled);
