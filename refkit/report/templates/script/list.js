// The list of cases, and its filters.

const PAGE = 100;
const CHOICES = { verdict: "verdict", backend: "backend", topic: "op or pass", type: "type" };
const form = byId("filters");
const rows = byId("rows");
const filters = () => Object.fromEntries(new FormData(form));
const isProblem = (position) => !["pass", "inconclusive", "unsupported"].includes(field("verdict", position));
let listed = [];

// Choices that stand for several values.
const unions = { verdict: new Map([["failure", ["fail", "error", "crash", "timeout"]]]), topic: families };
form.elements.verdict.append(new Option("any failure", "failure"));
for (const [name, ops] of families) {
  if (ops.length > 1) form.elements.topic.append(new Option(`${name} (${ops.length} ops)`, name));
}
for (const name in CHOICES) {
  const option = (value) => new Option(name === "verdict" ? verdictWord(value) : value, value);
  form.elements[name].append(...columns[name].values.filter(Boolean).sort().map(option));
}

// Each word is looked for once in each distinct text, not once in each result.
function containing(word) {
  const tests = ["case", "topic", "type", "backend", "verdict", "message", "diagnosis", "note"].map((name) => {
    const shown = (text) => (name === "verdict" ? `${text} ${verdictWord(text)}` : text);
    const found = columns[name].values.map((text) => shown(text)?.toLowerCase().includes(word));
    return (position) => found[columns[name].indices[position] ?? 0];
  });
  return (position) => tests.some((test) => test(position));
}

function matching(wanted) {
  let found = wanted.group ? groups.get(wanted.group)?.[1] ?? [] : positions;
  for (const name of Object.keys(CHOICES).filter((name) => wanted[name])) {
    const values = unions[name]?.get(wanted[name]) ?? [wanted[name]];
    found = found.filter((position) => values.includes(field(name, position)));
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

function listUpTo(count) {
  rows.append(...listed.slice(rows.children.length, count).map(listRow));
  byId("more").hidden = rows.children.length >= listed.length;
}

// What the filters ask for that this report does not have.
function lacking(wanted) {
  const absent = Object.keys(CHOICES).filter((name) => form.elements[name].selectedOptions[0].dataset.absent);
  return [
    ...absent.map((name) => `This report has no ${CHOICES[name]} “${wanted[name]}”.`),
    wanted.group && !groups.has(wanted.group) && "This report has no such cause or group. It may have been fixed.",
  ].filter(Boolean).join(" ");
}

function showList() {
  const wanted = filters();
  const title = groups.get(wanted.group)?.[0];
  listed = matching(wanted);
  byId("found").textContent = `${counted(listed.length, "result")}${title ? ` under “${title}”` : ""}.`;
  byId("clear").hidden = !Object.values(wanted).some(Boolean);
  rows.replaceChildren();
  listUpTo(PAGE);
}

// The rows are left as they are if the filters are the same, and with them the focus.
function filterBy(query) {
  const before = link("cases", filters());
  if (query.get("verdict") === "declined") query.set("verdict", "unsupported");
  for (const option of form.querySelectorAll("[data-absent]")) option.remove();
  for (const control of form.elements) {
    const value = query.get(control.name) ?? "";
    if (control.name in CHOICES && ![...control.options].some((option) => option.value === value)) {
      control.append(html("option", { value, "data-absent": "true" }, value));
    }
    control.value = value;
  }
  if (link("cases", filters()) !== before) showList();
  notify(lacking(filters()));
}

byId("more").onclick = () => {
  const shown = rows.children.length;
  listUpTo(shown + PAGE);
  rows.children[shown].querySelector("a").focus();
};
form.onsubmit = (event) => {
  event.preventDefault();
  rows.querySelector("a")?.click();
};
form.oninput = () => {
  history.replaceState(null, "", link("cases", filters()));
  notify(lacking(filters()));
  showList();
};
// The arrow keys lead from the search box down the list, and back.
byId("cases").onkeydown = (event) => {
  const stops = [form.elements.q, ...rows.querySelectorAll("a")];
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const next = stops.includes(event.target) && stops[stops.indexOf(event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
};
