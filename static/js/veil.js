// Hide secrets. The server stops sending them, and the page keeps those that it has out of sight until then.
// The address remembers, and so does the tab, since Back or a link may bring an address from before.
// A cookie has every page of this seat served without secrets, until a tab that shows them asks for them.
import { look, lookAt, path, state, tell } from "./link.js";
import { stored } from "./storage.js";

const COOKIE = `veiled=1; Path=${path}; SameSite=Lax; Max-Age=31536000`; // A tablet may quit its browser at any time.
const PATIENCE = 400; // A line that has stalled is still called live.

const wasVeiled = stored(() => sessionStorage, `veiled:${path}`);
const otherTabs = new BroadcastChannel(`veiled:${path}`);
let covering;

/** Undo's label or a menu may name a secret, and only the server can say what they read without it. */
function cover() {
  document.body.classList.add("covered");
}

function uncover() {
  clearTimeout(covering);
  document.body.classList.remove("covered");
}

function veil(veiled) {
  wasVeiled.set(veiled);
  if (veiled) document.cookie = COOKIE;
  document.body.classList.toggle("veiled", veiled);
  document.getElementById("veil")?.setAttribute("aria-pressed", veiled);
  if (veiled) for (const said of document.querySelectorAll("#announcer, #ask-question")) said.replaceChildren();
  history.replaceState(null, "", location.pathname + (veiled ? "?veiled" : ""));
  if (veiled !== look.veiled) {
    uncover();
    if (veiled && ["live", "polling"].includes(state)) covering = setTimeout(cover, PATIENCE);
    else if (veiled) cover();
    lookAt({ veiled });
  }
  tell("veil");
}

function keepVeil() {
  const isInAddress = new URLSearchParams(location.search).has("veiled");
  veil(isInAddress || (look.role === "qm" && (wasVeiled.get() ?? look.veiled)));
}

document.getElementById("veil")?.addEventListener("click", () => {
  veil(!look.veiled);
  if (look.veiled) return;
  document.cookie = `veiled=; Path=${path}; Max-Age=0`;
  otherTabs.postMessage("The cookie is gone.");
});

otherTabs.addEventListener("message", () => look.veiled && (document.cookie = COOKIE));
document.addEventListener("table:changed", uncover);
addEventListener("pageshow", (event) => event.persisted && keepVeil());
keepVeil();
