// The views that Back and Forward lead to, kept as they were left: with their rows, their scrolling and their focus.

const MOST_KEPT = 20;

/** @type {Map<number, { nodes: Node[], scrolled: number, focused: Element | null }>} By the id in the history's state. */
const kept = new Map();
/** @type {number | undefined} */
let shown;

history.scrollRestoration = "manual";

/**
 * Keeps what `main` shows. If the browser has gone to a view that is kept, puts that back and returns true.
 * @param {HTMLElement} main
 */
export function returnToPlace(main) {
  const id = history.state?.place;
  if (id === shown) return false;
  for (const dialog of main.querySelectorAll("dialog")) dialog.remove();
  if (shown !== undefined) kept.set(shown, { nodes: [...main.childNodes], scrolled: scrollY, focused: document.activeElement });
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  const place = kept.get(id);
  if (!place) return false;
  shown = id;
  main.replaceChildren(...place.nodes);
  // What was typed there led to the next view.
  for (const form of main.querySelectorAll("form")) if (form.parentNode === main) form.reset();
  scrollTo(0, place.scrolled);
  if (place.focused instanceof HTMLElement) place.focused.focus({ preventScroll: true });
  return true;
}

/** For a view that has just been drawn. */
export function markPlace() {
  shown = Math.random();
  history.replaceState({ place: shown }, "");
}

export function forgetPlaces() {
  kept.clear();
}
