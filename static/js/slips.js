// A double tap is one tap. The table answers before a finger comes down again, and the second tap would land on
// whatever took the first one's place: on "Damage 2", say, where "Take the Miss" was. So that lets taps pass for a moment.

const MOMENT = 400;
const REACH = 24;
let last = null;

/** A morph may turn one button into another, so the element itself does not tell. */
function nameOf({ id, dataset }) {
  return id || [dataset.command, dataset.args].join();
}

/** Whether a press here and now would be the second of a double tap. */
export function isSlip({ clientX, clientY }) {
  return last !== null && Math.hypot(clientX - last.x, clientY - last.y) < REACH;
}

/** The same button stays in use, since a bar or a stepper counts each tap. */
function guard() {
  const under = last && document.elementFromPoint(last.x, last.y)?.closest(":is(button, label, summary, a):not([data-arriving])");
  if (!under || (under === last.button && nameOf(under) === last.name)) return;
  under.toggleAttribute("data-arriving", true);
  guard(); // A whole card may be a button, under this one.
}

function forget() {
  clearTimeout(last?.timer);
  last = null;
  for (const control of document.querySelectorAll("[data-arriving]")) control.removeAttribute("data-arriving");
}

document.addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
  const button = target.closest("button");
  // The keyboard's clicks have no count, and no place.
  if (!button || !detail) return;
  forget();
  last = { button, name: nameOf(button), x, y, timer: setTimeout(forget, MOMENT) };
}, true);

// Only once a change is whole, since looking under the finger lays the page out.
for (const change of ["table:changed", "table:tab"]) document.addEventListener(change, guard);
new MutationObserver(guard).observe(document.body, { subtree: true, attributeFilter: ["open"] });
