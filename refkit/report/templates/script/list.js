// The list of cases, and its filters.

const PAGE = 100;
const CHOICES = ["verdict", "backend", "topic", "type"];
const form = byId("filters");
const filters = () => Object.fromEntries(new FormData(form));
const isProblem = (position) => !["pass", "inconclusive", "unsupported"].includes(field("verdict", position));
let listed = [];

for (const name of CHOICES) {
  const option = (value) => new Option(name === "verdict" && value === "unsupported" ? "declined" : value, value);
  form.elements[name].append(...columns[name].values.filter(Boolean).sort().map(option));
}

// Each word is looked for once in each distinct text, not once in each result.
function containing(word) {
  const tests = ["case", "topic", "type", "backend", "message", "diagnosis", "note"].map((name) => {
    const found = columns[name].values.map((text) => text?.toLowerCase().includes(word));
    return (position) => found[columns[name].indices[position] ?? 0];
  });
  return (position) => tests.some((test) => test(position));
}

function matching(wanted) {
  let found = data.groups[wanted.group]?.[1] ?? positions;
  for (const name of CHOICES.filter((name) => wanted[name])) {
    found = found.filter((position) => field(name, position) === wanted[name]);
  }
  for (const word of wanted.q.toLowerCase().match(/\S+/g) ?? []) found = found.filter(containing(word));
  if (!wanted.sort) return [...found.filter(isProblem), ...found.filter((position) => !isProblem(position))];
  return found.toSorted((a, b) => (data[wanted.sort][b] ?? -1) - (data[wanted.sort][a] ?? -1));
}

function listRow(position) {
  return html("li", {},
    verdictMark(field("verdict", position)),
    html("a", { href: caseLink(position) }, field("case", position)),
    html("span", {}, field("backend", position)),
    html("span", {}, field("diagnosis", position) || field("message", position).slice(0, 300) || measures(position)));
}

function listMore() {
  const shown = byId("rows").children.length;
  byId("rows").append(...listed.slice(shown, shown + PAGE).map(listRow));
  byId("more").hidden = shown + PAGE >= listed.length;
  return byId("rows").children[shown];
}

function showList() {
  const wanted = filters();
  const title = data.groups[wanted.group]?.[0];
  listed = matching(wanted);
  byId("found").textContent = `${counted(listed.length, "result")}${title ? ` under “${title}”` : ""}.`;
  byId("clear").hidden = !Object.values(wanted).some(Boolean);
  byId("rows").replaceChildren();
  listMore();
}

byId("more").onclick = () => listMore().querySelector("a").focus();
form.onsubmit = (event) => event.preventDefault();
form.oninput = () => {
  history.replaceState(null, "", link("cases", filters()));
  showList();
};
