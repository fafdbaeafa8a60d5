export function toast(message, tone = "") {
  const note = document.createElement("div");
  Object.assign(note, { className: `toast ${tone}`, textContent: message });
  document.getElementById("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), tone ? 9000 : 4000);
}
