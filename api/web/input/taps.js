// Keep a tap from doing more than the player meant.

/** The longest time between the two halves of a double tap. */
export const DOUBLE_TAP = 500;
const FINGERTIP = 24; // The most pixels between them.
const REACTION = 250; // Nobody answers what they see sooner than this.

let screenShownAt = -Infinity;

export function screenShown() {
  screenShownAt = performance.now();
}

/**
 * Whether a click repeats the one before: as the second half of a double tap, which not every touch
 * screen counts, or from impatience, just as the next screen comes.
 */
function isRepeat(click, first) {
  // A key press makes a click too, with a count of 0. Firefox counts 1 if it is on a link.
  if (click.detail === 0 || click.pointerType === "") return false;
  if (click.detail > 1) return true;
  const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  const time = click.timeStamp;
  const isSoon = time - first.timeStamp < DOUBLE_TAP || time - screenShownAt < REACTION;
  return isSoon && distance < FINGERTIP;
}

/** Ignore a held Enter, and a repeated tap if another control has come under it. */
export function guardInput() {
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

  let last = {};
  function dropStrayTap(click) {
    const control = click.target.closest("button, a");
    if (last.control && control !== last.control && isRepeat(click, last.click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = { control, click };
    }
  }
  addEventListener("click", dropStrayTap, { capture: true });
}

/**
 * Returns the rule for every move: a tap plays the turn that the player was looking at, and no
 * later one. Tell it of each turn that is drawn, and ask it about each tap.
 *
 * A tap's time is the event's own. A slow device may handle it much later, in another turn.
 */
export function turnGuard() {
  let turn;
  let shownAt = -Infinity;
  let last = { time: -Infinity };

  /** `next` is any value that is different for each turn. */
  function shown(next) {
    if (turn !== undefined && next !== turn) shownAt = performance.now();
    turn = next;
  }

  /**
   * Returns `{ objection }`, which is null if this tap on the key called `name` may be played.
   * `isEcho` is true of the second half of a double tap, which needs no word.
   */
  function judge(name, { timeStamp: time }) {
    const before = last;
    const isInBurst = time - before.time < DOUBLE_TAP;
    last = { name, time, isInBurst };
    if (isInBurst) {
      const isEcho = name === before.name && !before.isInBurst;
      return { isEcho, objection: `it came straight after “${before.name}”` };
    }
    return { objection: time - shownAt < REACTION ? "the turn had only just changed" : null };
  }

  return { shown, judge };
}
