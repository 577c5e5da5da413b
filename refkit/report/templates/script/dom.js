// Building elements. Text only ever becomes a text node, so nothing in a result is markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const byId = (id) => document.getElementById(id);
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const link = (view, filters) =>
  `#${view}?${new URLSearchParams(Object.entries(filters).filter(([, value]) => value))}`;

// Says what a link asked for that this report lacks, until the reader moves on.
function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

const verdictWord = (verdict) => (verdict === "unsupported" ? "declined" : verdict);
const MARKS = { pass: ["good", "✓"], unsupported: ["none", "–"], inconclusive: ["open", "?"], invalid: ["open", "?"] };

function verdictMark(verdict) {
  const [state, sign] = MARKS[verdict] ?? ["bad", "✗"];
  return html("b", { class: `verdict ${state}` }, `${sign} ${verdictWord(verdict)}`);
}
