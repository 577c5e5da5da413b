// The address says what is shown: #cases?FILTERS, #case?id=ID&backend=LABEL, #causes?cause=KEY,
// #causes?backend=LABEL, or a section. An entry in the history also keeps the reader's place.

const isCase = (hash) => hash.startsWith("#case?");

function causeAt(query) {
  const [key, backend] = [query.get("cause"), query.get("backend")];
  if (!key) {
    const heading = [...document.querySelectorAll("#causes h3")].find((one) => one.dataset.backend === backend);
    if (!heading) notify(`This report has no failures of a backend “${backend}”.`);
    return heading;
  }
  const cause = byId(`cause-${key}`);
  if (!cause) notify("This report has no such cause. It may have been fixed, or grouped another way.");
  for (let fold = cause; fold; fold = fold.parentElement.closest("details")) fold.open = true;
  return cause;
}

async function follow() {
  const [view, text] = location.hash.slice(1).split(/\?(.*)/s);
  const [query, place] = [new URLSearchParams(text), history.state?.place];
  if (view === "case") return showCase(query.get("id"), query.get("backend"));
  dialog.close();
  filterBy(view === "cases" ? query : new URLSearchParams());
  const target = view === "causes" && query.size ? causeAt(query) : byId(view || "top");
  if (place) {
    listUpTo(place.rows);
    return scrollTo(0, place.top);
  }
  target?.scrollIntoView();
  if (view === "cases") target.focus({ preventScroll: true });
}

function keepPlace() {
  if (!isCase(location.hash)) history.replaceState({ place: { rows: rows.children.length, top: scrollY } }, "");
}

function go(hash) {
  keepPlace();
  // Another backend's result of the same case is no further step back.
  if (isCase(location.hash) && isCase(hash)) history.replaceState(history.state, "", hash);
  else if (hash === location.hash) history.replaceState(null, "");
  else history.pushState({ overPage: isCase(hash) }, "", hash);
  follow();
}

dialog.onclose = () => {
  if (dialog.open || !isCase(location.hash)) return;
  if (history.state?.overPage) history.back();
  else history.replaceState(null, "", link("cases", filters()));
};
dialog.onclick = ({ target, clientX, clientY }) => {
  const box = dialog.getBoundingClientRect();
  const outside = clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
  if (target === dialog && outside) dialog.close();
};
// The browser cannot restore a place among rows that are not there yet.
history.scrollRestoration = "manual";
addEventListener("scrollend", keepPlace);
addEventListener("popstate", follow);
addEventListener("click", (event) => {
  const hash = event.target.closest("a[href^='#']")?.hash;
  if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(hash);
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || dialog.open || event.target.matches("input")) return;
  event.preventDefault();
  byId("cases").scrollIntoView();
  form.elements.q.focus();
  form.elements.q.select();
});

showList();
await follow();
document.body.dataset.ready = "true";
