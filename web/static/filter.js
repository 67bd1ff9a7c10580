// Narrows a list to the rows whose `data-words` hold what is typed, whatever the case and accents.

const fold = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
const rows = [...document.querySelectorAll("[data-words]")].map((row) => [row, fold(row.dataset.words)]);

document.querySelector("[data-filter]").addEventListener("input", ({ target }) => {
  const typed = fold(target.value.trim());
  for (const [row, words] of rows) row.hidden = !words.includes(typed);
  document.querySelector("[data-filter-empty]").hidden = rows.some(([row]) => !row.hidden);
});
