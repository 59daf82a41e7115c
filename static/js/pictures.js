// Pictures: a chosen file is uploaded before its command names it, and a tap on a map fills in where.
import { path } from "./link.js";
import { csrfHeader } from "./outbox.js";
import { say } from "./prompts.js";

/** Resolves with the picture's id; or with null, having said why not. */
export async function upload(field) {
  const [file] = field.files;
  field.value = "";
  if (!file) return null;
  const most = Number(document.body.dataset.maxPicture);
  if (file.size > most) return say(`A picture can be at most ${most / 2 ** 20} MB, so send a smaller one.`) && null;
  field.setAttribute("aria-busy", "true");
  try {
    const headers = { "Content-Type": "application/octet-stream", ...csrfHeader() };
    const response = await fetch(`${path}/pictures?use=${field.dataset.use}`, { method: "POST", headers, body: file });
    const { picture, error } = await response.json();
    return picture ?? (say(error) && null);
  } catch {
    return say("The picture did not get through, so try again in a moment.") && null;
  } finally {
    field.removeAttribute("aria-busy");
  }
}

document.addEventListener("click", ({ target, clientX, clientY }) => {
  const map = target.closest("[data-points] svg");
  const form = map && document.getElementById(map.closest("[data-points]").dataset.points);
  if (!form?.closest("details").open) return;
  const point = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
  const { width, height } = map.viewBox.baseVal;
  const hundredths = (share) => Math.round(Math.min(1, Math.max(0, share)) * 100);
  form.elements.x.value = hundredths(point.x / width);
  form.elements.y.value = hundredths(point.y / height);
  form.requestSubmit();
});
