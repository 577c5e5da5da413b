// Where a wrong output's errors lie, how large they are, and the worst of them.

// Each digit is the share of a cell's elements that are wrong, from 0 to 9.
function heatMap(rows, label, height) {
  const cell = (digit) => html("i", { style: `--share:${+digit && 37 + 7 * digit}%` });
  const style = `grid-template-columns:repeat(${rows[0].length},minmax(0,28px));--height:${height}px`;
  return html("div", { class: "map", role: "img", "aria-label": label, style }, [...rows.join("")].map(cell));
}

function errorMap({ shape, profiles, axes, rows }) {
  const name = (axis) => `axis ${axis} (${shape[axis].toLocaleString("en")})`;
  const strip = (digits, axis) =>
    shape[axis] > 1 &&
    html("div", { class: "profile" }, html("small", {}, name(axis)),
      heatMap([digits], `Share of wrong elements along ${name(axis)}, in ninths: ${digits}`, 12));
  const caption = rows.length ? `Down: ${name(axes[0])}. Across: ${name(axes[1])}. ` : "";
  return html("div", {},
    html("h3", {}, "Where the errors lie ", html("small", {}, `in [${shape.join(", ")}]`)),
    rows.length && heatMap(rows, caption, Math.min(24, Math.floor(176 / rows.length))),
    html("p", {}, html("small", {}, `${caption}A filled cell has wrong elements; the stronger, the more.`)),
    profiles.map(strip));
}

function histogram(counts) {
  const [accepted, rejected] = data.bins;
  const labels = [
    ...accepted.map((end) => `✓ up to ${100 * end}%`),
    ...rejected.map((end) => `✗ up to ${end}×`),
    "✗ more",
    "✗ NaN or ±inf",
  ];
  const tallest = Math.max(...counts, 1);
  const bar = (count, bin) => [
    html("span", { class: count ? false : "muted" }, labels[bin]),
    html("i", {
      class: bin >= accepted.length && "bad",
      style: `width:${count && Math.max(1, (100 * count) / tallest)}%`,
    }),
    html("span", {}, count && count.toLocaleString("en")),
  ];
  return html("div", {},
    html("h3", {}, "Error against the bound ", html("small", {}, "in elements")),
    html("div", { class: "bars" }, counts.map(bar)));
}

function worstElements({ elements, wrong }) {
  const row = (tag, cells) => html("tr", {}, cells.map((cell) => html(tag, {}, cell)));
  return [
    html("h3", {}, wrong ? "The first wrong element, then the worst" : "The worst elements"),
    html("div", { class: "scroll" }, html("table", { class: "elements" },
      row("th", ["element", "came back", "acceptable", "exact"]),
      elements.map((one) => row("td", [`[${one.index.join(", ")}]`, one.got, one.acceptable, one.exact])))),
  ];
}
