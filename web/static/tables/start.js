// Starting a table, opening one from a file, and the list of this phone's tables.

const { dataset } = document.getElementById("start");
const { recall, remember } = await import(dataset.memory);
const controls = document.querySelectorAll("#start .primary, #table-file");

async function open(address, body, type) {
  const error = document.getElementById("start-error");
  for (const control of controls) control.disabled = true;
  try {
    const response = await fetch(address, { method: "POST", headers: { "Content-Type": type }, body });
    const reply = await response.json();
    if (response.ok) return location.assign(`${dataset.tables}/${reply.id}#new`);
    error.textContent = reply.detail;
  } catch {
    error.textContent = dataset.offline;
  } finally {
    for (const control of controls) control.disabled = false;
  }
  error.hidden = false;
  error.scrollIntoView({ block: "center" });
}

function list(place) {
  const tables = Object.entries(recall("tables", {})).sort(([, one], [, other]) => other.seen - one.seen);
  const when = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  place.closest("section").hidden = !tables.length;
  place.replaceChildren(
    ...tables.map(([id, { title, seen }]) => {
      const row = document.getElementById("table-row").content.cloneNode(true);
      row.querySelector("a").href = `${dataset.tables}/${id}`;
      row.querySelector("strong").textContent = title;
      row.querySelector("span").textContent = when.format(seen);
      row.querySelector("button").onclick = () => {
        if (!confirm(dataset.forget)) return;
        remember("tables", { ...recall("tables", {}), [id]: undefined });
        list(place);
      };
      return row;
    }),
  );
}

document.addEventListener("request", ({ detail }) => {
  open(dataset.create, JSON.stringify({ ...detail.body, by: recall("name", "") }), "application/json");
});

document.getElementById("table-file")?.addEventListener("change", async ({ target }) => {
  if (target.files.length) await open(dataset.import, target.files[0], "application/octet-stream");
  target.value = "";
});

document.querySelectorAll("#own-tables").forEach(list);
for (const control of controls) control.disabled = false;
