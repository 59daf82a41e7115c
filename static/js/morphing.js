// Keeps a push from disturbing what someone is doing: typing, tapping, or moving by keyboard.

const LONGEST_PRESS = 1_500;
const serverValues = new WeakMap();
let press = null;
let focused = null;

export function isText(field) {
  return field.matches("textarea, input:not([type=checkbox])");
}

export function isEdited(field) {
  return isText(field) && field.value !== field.defaultValue;
}

/** Makes a field agree with the server again, once what was sent from it has been answered. */
export function takeServerValue(field, { keepTyping = false, value = serverValues.get(field) } = {}) {
  serverValues.delete(field);
  if (field.type === "checkbox") {
    field.checked = field.defaultChecked;
  } else if (field.options) {
    for (const option of field.options) option.selected = option.defaultSelected;
  } else {
    field.defaultValue = value ?? field.defaultValue;
    if (!keepTyping && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

/** Resolves once no finger is down, so that a tap lands on what it was aimed at. */
export function handsOff() {
  return press?.over;
}

function release() {
  press?.end();
  press = null;
}

addEventListener("pointerdown", () => {
  release();
  const mine = (press = {});
  mine.over = new Promise((resolve) => (mine.end = resolve));
  setTimeout(() => press === mine && release(), LONGEST_PRESS);
}, true);
// A touch's click can come a moment after its pointerup, and a scroll has no click at all.
addEventListener("click", () => setTimeout(release), true);
addEventListener("pointercancel", release, true);
addEventListener("pointerup", () => {
  const mine = press;
  setTimeout(() => press === mine && release(), 120);
}, true);

htmx.registerExtension("keep-typing", {
  htmx_before_morph_node(_, { oldNode, newNode }) {
    if (oldNode.matches("input, textarea") && isText(oldNode)) {
      if (isEdited(oldNode)) {
        serverValues.set(oldNode, newNode.defaultValue);
        return false;
      }
      if (oldNode.value !== newNode.defaultValue) oldNode.value = newNode.defaultValue;
    }
    // A whisper must never become table talk because its listener left.
    if (oldNode.matches("[data-picks-command]") && ![...newNode.options].some(({ value }) => value === oldNode.value)) {
      return false;
    }
    // Once touched, these stop following their attributes.
    if (oldNode.defaultChecked !== newNode.defaultChecked) oldNode.checked = newNode.defaultChecked;
    if (oldNode.defaultSelected !== newNode.defaultSelected) oldNode.selected = newNode.defaultSelected;
    return true;
  },
});

// When the control in focus is swapped away, the keyboard carries on from the same panel.
document.addEventListener("htmx:before:swap", () => {
  const element = document.activeElement;
  focused = element?.matches(":focus-visible") ? { element, panel: element.closest("#hand, #felt, #call, #party, #sheet, #bars") } : null;
});

document.addEventListener("table:changed", () => {
  if (!focused || (document.activeElement !== document.body && !document.activeElement.disabled)) return;
  const { element, panel } = focused;
  const usable = (selector) => [...(panel?.querySelectorAll(selector) ?? [])].find((each) => each.offsetParent && !each.disabled);
  (element.isConnected && !element.disabled ? element : usable("button.go") ?? usable("button:not(.term)"))?.focus({ preventScroll: true });
});
