// The address says what is shown: #cases?FILTERS, #case?id=ID&backend=LABEL, or a section.

// Where closing a case goes back to.
let behind = "#";

async function follow() {
  const [view, query] = location.hash.slice(1).split("?");
  const wanted = new URLSearchParams(query);
  if (view === "case") return showCase(wanted.get("id"), wanted.get("backend"));
  behind = location.hash || "#";
  dialog.close();
  if (view !== "cases" || query === undefined) return;
  for (const control of form.elements) control.value = wanted.get(control.name) ?? "";
  showList();
  byId("cases").scrollIntoView();
  byId("cases").focus({ preventScroll: true });
}

form.addEventListener("input", () => (behind = location.hash));
dialog.onclose = () => location.hash.startsWith("#case?") && !dialog.open && history.replaceState(null, "", behind);
dialog.onclick = ({ target, clientX, clientY }) => {
  const box = dialog.getBoundingClientRect();
  const outside = clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
  if (target === dialog && outside) dialog.close();
};
addEventListener("hashchange", follow);
// A link to the address that is already shown changes no hash, but should still lead there.
addEventListener("click", ({ target }) => target.closest("a")?.hash === location.hash && follow());
addEventListener("keydown", (event) => {
  if (event.key !== "/" || dialog.open || event.target.matches("input")) return;
  event.preventDefault();
  byId("cases").scrollIntoView();
  form.elements.q.focus();
});

showList();
await follow();
document.body.dataset.ready = "true";
