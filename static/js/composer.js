// An unsent remark outlives a reload, and an unsent whisper is put away while secrets are hidden.
import { look, path } from "./link.js";
import { stored } from "./storage.js";

const text = document.getElementById("talk-text");
const unsent = stored(() => sessionStorage, `unsent:${path}`);
const listener = () => document.getElementById("listener");
const draft = () => ({ text: text.value, to: listener().value });
let putAway = null;

function show({ text: words, to }) {
  // Never as table talk what was meant as a whisper, even if its listener has left.
  if (![...listener().options].some(({ value }) => value === to)) return;
  text.value = words;
  listener().value = to;
}

function followVeil() {
  if (look.veiled && listener().value !== "all") {
    putAway = draft();
    show({ text: "", to: "all" });
  } else if (!look.veiled && putAway && !text.value) {
    show(putAway);
    putAway = null;
  }
}

if (text) {
  show(unsent.get() ?? draft());
  followVeil();
  document.addEventListener("table:veil", followVeil);
  addEventListener("pagehide", () => unsent.set(putAway ?? draft()));
}
