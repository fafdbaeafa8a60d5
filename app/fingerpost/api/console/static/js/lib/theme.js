// Light or dark: the system's choice, until the user makes another.

const CHOICE = "fingerpost.theme";
const system = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (system.matches ? "dark" : "light");
const root = document.documentElement;
let known = {};

export const themeEvents = new EventTarget();
export const isDark = () => root.dataset.theme === "dark";

export function applyTheme() {
  root.dataset.theme = localStorage.getItem(CHOICE) ?? systemTheme();
  known = {};
  themeEvents.dispatchEvent(new Event("change"));
}

export function switchTheme() {
  const wanted = isDark() ? "light" : "dark";
  if (wanted === systemTheme()) localStorage.removeItem(CHOICE);
  else localStorage.setItem(CHOICE, wanted);
  applyTheme();
}

/** A colour of theme.css, for a canvas. */
export function colour(name) {
  return (known[name] ??= getComputedStyle(root).getPropertyValue(`--${name}`));
}

system.addEventListener("change", applyTheme);
