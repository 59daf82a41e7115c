// Coins and dice that are new to the page spin and land, and clink if this device is set to.
import { stored } from "./storage.js";

const SPIN = 620;
const STAGGER = 70;
const sound = stored(() => localStorage, "sound");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const landed = new WeakSet(document.querySelectorAll(".coin[id], .die[id], .result"));
let audio = null;

function clink(delay) {
  // Before a page's first tap a browser holds sounds back, and would then play them all at once.
  if (!sound.get() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  const at = audio.currentTime + delay / 1000;
  const pitch = 2300 + Math.random() * 400;
  // A struck disc rings at overtones that are no multiples of each other.
  for (const overtone of [1, 1.73, 2.61]) {
    const tone = new OscillatorNode(audio, { frequency: pitch * overtone });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.07 / overtone, at).exponentialRampToValueAtTime(0.0001, at + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.4);
  }
}

function spin(coin, delay) {
  // Until it lands, every coin looks the same.
  const blank = { color: "transparent", outlineColor: "transparent", filter: "none" };
  const frames = [
    { ...blank, transform: "rotateX(0)" },
    { ...blank, transform: "translateY(-38%) scale(1.15) rotateX(630deg)", offset: 0.42 },
    { ...blank, transform: "rotateX(1080deg)", offset: 0.84 },
    { transform: "rotateX(1080deg)" },
  ];
  coin.animate(frames, { duration: SPIN, delay, fill: "backwards" });
}

function tumble(die, delay) {
  const frames = [
    { color: "transparent", transform: "translate(-60%, -50%) rotate(-400deg) scale(.6)", opacity: 0 },
    { color: "transparent", transform: "translate(6%, 8%) rotate(-30deg) scale(1.08)", opacity: 1, offset: 0.6 },
    { color: "transparent", transform: "rotate(8deg)", offset: 0.84 },
    { transform: "none" },
  ];
  die.animate(frames, { duration: SPIN, delay, fill: "backwards" });
}

function fresh(selector) {
  const found = [...document.querySelectorAll(selector)].filter((element) => !landed.has(element));
  found.forEach((element) => landed.add(element));
  return found;
}

document.addEventListener("table:changed", () => {
  const coins = fresh(".coin[id], .die[id]");
  const results = fresh(".result");
  const delayOf = (index) => Math.min(index, 8) * STAGGER;
  coins.slice(0, 8).forEach((_, index) => clink(delayOf(index) + (stillness.matches ? 0 : SPIN * 0.84)));
  // Whoever scrolled down to tick a Facet comes back up to see their own coins land.
  if (document.querySelector("#hand .ticks")) coins.at(-1)?.scrollIntoView({ block: "nearest" });
  if (stillness.matches) return;
  coins.forEach((coin, index) => (coin.matches(".die") ? tumble : spin)(coin, delayOf(index)));
  for (const result of results) result.animate([{ scale: 0.6 }, { scale: 1.08, offset: 0.7 }, { scale: 1 }], 320);
  // What the coins mean waits for them to land.
  for (const row of new Set(coins.map((coin) => coin.parentElement))) {
    const words = row.closest(".check, .moment")?.querySelectorAll(row.matches(":has(.q)") ? ".late, .beat" : ".late") ?? [];
    const timing = { duration: 180, delay: delayOf(coins.length - 1) + SPIN * 0.8, fill: "backwards" };
    words.forEach((word) => word.animate([{ opacity: 0 }, { opacity: 1 }], timing));
  }
});

const toggle = document.getElementById("sound");
if (toggle) {
  toggle.checked = Boolean(sound.get());
  toggle.addEventListener("change", () => {
    sound.set(toggle.checked);
    clink(0);
  });
}
