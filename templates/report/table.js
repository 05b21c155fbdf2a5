const body = document.querySelector("#cards tbody");
const headings = [...document.querySelectorAll("#cards thead th")];
headings.at(-1).setAttribute("aria-sort", "descending");

headings.forEach((heading, column) => {
  heading.addEventListener("click", () => {
    const was = heading.getAttribute("aria-sort");
    // Titles start from A, and figures from the largest.
    const ascending = was ? was === "descending" : column === 0;
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
    const key = (row) => row.cells[column].dataset.key;
    const order = (a, b) => (column ? key(a) - key(b) : key(a).localeCompare(key(b)));
    body.append(...[...body.rows].sort((a, b) => (ascending ? order(a, b) : order(b, a))));
  });
});

const filter = document.querySelector("#filter");
filter.hidden = false;
filter.addEventListener("input", () => {
  const wanted = filter.value.trim().toLowerCase();
  for (const row of body.rows) {
    row.hidden = !row.cells[0].textContent.toLowerCase().includes(wanted);
  }
});
