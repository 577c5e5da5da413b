// A table of links is one stop for Tab, and the arrow keys move inside it.

function neighbour(table, from, key) {
  const links = [...table.querySelectorAll("a, button")].filter((one) => one.checkVisibility());
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) return links[links.indexOf(from) + step];
  const direction = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!direction) return undefined;
  const here = from.getBoundingClientRect();
  const distance = (other) => {
    const there = other.getBoundingClientRect();
    const down = direction * (there.top - here.top);
    return down > 4 ? down + 100 * Math.abs(there.left - here.left) : Infinity;
  };
  const distances = links.map(distance);
  const nearest = Math.min(...distances);
  return nearest < Infinity ? links[distances.indexOf(nearest)] : undefined;
}

for (const table of document.querySelectorAll(".grid")) {
  table.querySelectorAll("a, button").forEach((one, index) => {
    one.tabIndex = index ? -1 : 0;
    if (one.title) one.ariaLabel = one.title;
  });
  // Only an element that is in sight can be the table's stop, and the one in focus is.
  table.addEventListener("focusin", ({ target }) => {
    table.querySelector("[tabindex='0']").tabIndex = -1;
    target.tabIndex = 0;
  });
  table.onkeydown = (event) => {
    const next = !event.altKey && !event.metaKey && neighbour(table, event.target, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
  };
}

for (const button of document.querySelectorAll(".family button")) {
  button.onclick = () => {
    button.ariaExpanded = button.ariaExpanded === "false";
    button.focus();
  };
}
