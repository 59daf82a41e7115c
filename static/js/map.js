// On a phone, a tap enlarges the map about the place that was tapped, and another brings the whole of it back.

function toggle(frame, x) {
  const share = (frame.scrollLeft + x) / frame.scrollWidth;
  // On the body, which no push rewrites.
  document.body.classList.toggle("map-enlarged");
  frame.scrollLeft = share * frame.scrollWidth - x;
}

document.addEventListener("click", ({ target, clientX }) => {
  const frame = target.closest(".map-card .map-slide");
  if (frame) toggle(frame, clientX - frame.getBoundingClientRect().left);
});

document.addEventListener("keydown", ({ target, key }) => {
  if (key === "Enter" && target.matches(".map-card .map-slide")) toggle(target, target.clientWidth / 2);
});
