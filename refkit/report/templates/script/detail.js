// One case on one backend, in a dialog.

const dialog = byId("detail");
const caseLink = (position) =>
  link("case", { id: field("case", position), backend: field("backend", position) });

function copyable(text) {
  const shown = html("pre", {}, text);
  async function onclick({ target }) {
    getSelection().selectAllChildren(shown);
    try {
      await navigator.clipboard.writeText(text);
      target.textContent = "Copied";
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      target.textContent = "Selected";
    }
  }
  return html("div", { class: "command" }, shown, html("button", { onclick }, "Copy"));
}

function remarks(position) {
  const of = (name) => field(name, position);
  return [
    data.was[position] && `In the earlier run: ${data.was[position]}.`,
    of("expected") && `The baseline expects ${of("expected")}${of("surprise") && `: ${of("surprise")}`}.`,
    of("verdict") === "pass" && measures(position) && `It ${measures(position)}.`,
    of("spelling") && `Spelled ${of("spelling")}.`,
    of("also").length && `It also passed as ${of("also").join(", ")}.`,
    of("numerics").length && `Judged under ${of("numerics").join(", ")}.`,
    of("outside") && `Outside the rule set: ${of("outside")}`,
    of("note"),
  ].map((text) => text && html("p", { class: "muted" }, text));
}

function account(position, detail) {
  const [diagnosis, message] = [field("diagnosis", position), field("message", position)];
  const layers = layersOf(position).map(({ op, inputs, outputs, attrs }, index) =>
    `${detail.layers?.[index] ?? `${op}: ${inputs.join(", ")} -> ${outputs.join(", ")}`}\n  ${attrs.join("  ")}`.trim());
  const section = (title, content) => content && [html("h3", {}, title), content];
  const text = (content) => content && html("pre", {}, content);
  const [group, [heading, members] = []] =
    data.groups.find(([, [, own]]) => own.length > 1 && own.includes(position)) ?? [];
  return [
    diagnosis && html("p", { class: "advice" },
      html("b", {}, `${diagnosis}. `), detail.seen, html("span", {}, detail.advice)),
    text(message),
    remarks(position),
    group && html("p", {}, "One of ",
      html("a", { href: link("cases", { group }) }, counted(members.length, "case")), ` under “${heading}”.`),
    detail.picture && html("div", { class: "figures" },
      detail.mismatch.wrong && detail.mismatch.size > 1 && errorMap(detail.picture),
      histogram(detail.picture.histogram)),
    detail.mismatch && worstElements(detail.mismatch),
    section("What the backend printed", text(detail.log)),
    section("Repeat it", detail.command && copyable(detail.command)),
    graphPictures(position),
    section(layers.length > 1 ? "Layers" : "The layer", text(layers.join("\n"))),
    section("The case", detail.yaml && copyable(detail.yaml)),
    detail.cut && html("p", { class: "muted" },
      "To keep this page small, the rest of this result is only in results.jsonl."),
  ];
}

async function showCase(id, backend) {
  const results = resultsOf(id);
  const position = results.find((one) => field("backend", one) === backend) ?? results[0];
  const detail = results.length ? await detailOf(position) : {};
  const tab = (one) =>
    html("a", { href: caseLink(one), "aria-current": one === position && "true" },
      `${field("backend", one)} `, verdictMark(field("verdict", one)));
  dialog.replaceChildren();
  filled(dialog, {}, [
    html("header", {},
      html("h2", { id: "detail-title" }, id),
      html("button", { onclick: () => dialog.close() }, "Close")),
    detail.source && html("p", { class: "muted" }, detail.description, " ", html("code", {}, detail.source)),
    backend && results.length && field("backend", position) !== backend &&
      html("p", { class: "alert" }, `This report has no result of this case on “${backend}”.`),
    html("div", { class: "tabs" }, results.map(tab)),
    results.length ? account(position, detail) : html("p", {}, "This report has no such case."),
  ]);
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[aria-current]")?.focus();
  dialog.scrollTop = 0;
}
