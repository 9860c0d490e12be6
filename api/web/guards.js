// Keep one gesture from doing two things.

export function guardInput() {
  // A held Enter would press its button again and again.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

  // The second half of a double tap was not aimed at whatever the first half put in its way.
  let previous;
  const dropStrayTap = (event) => {
    const control = event.target.closest("button, a");
    const isNew = control !== previous && (!previous?.isConnected || control?.closest("dialog"));
    if (event.detail > 1 && previous && isNew) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      previous = control;
    }
  };
  addEventListener("click", dropStrayTap, { capture: true });
}
