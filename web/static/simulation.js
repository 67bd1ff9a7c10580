// Improves the simulation pages, which all work without it.

// An estimate links to a better one. Follow that link in the background until there is none.
async function improve(odds) {
  const link = odds.querySelector("[data-better]");
  if (!link) return;
  const page = await fetch(link.href).then((response) => (response.ok ? response.text() : ""), () => "");
  if (!link.isConnected) return; // the numbers have changed since
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById(odds.id);
  if (fresh) return odds.replaceChildren(...fresh.childNodes);
  odds.querySelector(".working").hidden = true;
  link.classList.remove("without-script");
}

// Offer only the tests that suit the chosen figure.
function fitTests(subject, test) {
  const suited = subject.selectedOptions[0].dataset.tests?.split(" ") ?? [];
  for (const option of test.options) option.hidden = option.disabled = !suited.includes(option.value);
  if (!suited.includes(test.value)) test.value = suited[0] ?? "";
  test.parentElement.hidden = !suited.length;
  document.getElementById("amount").hidden = !suited.includes("exactly");
}

const odds = document.querySelector("#odds[data-live-region]");
if (odds) {
  new MutationObserver(() => improve(odds)).observe(odds, { childList: true });
  improve(odds);
}

const search = document.querySelector("form[data-slow]");
if (search) {
  const { subject, test } = search.elements;
  const working = search.querySelector(".working");
  subject.addEventListener("change", () => fitTests(subject, test));
  search.addEventListener("submit", () => (working.hidden = false));
  addEventListener("pageshow", () => {
    working.hidden = true;
    fitTests(subject, test);
  });
}

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-copy]");
  if (!link || !navigator.clipboard) return;
  event.preventDefault();
  await navigator.clipboard.writeText(link.href).then(
    () => (link.textContent = link.dataset.copy),
    () => location.assign(link.href),
  );
});
