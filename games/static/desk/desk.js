// Picks the remedy that suits the decision. The form also works without this.
const form = document.getElementById("ruling");
if (form) {
  const points = document.getElementById("points");
  const showPoints = () => {
    if (points) points.hidden = form.elements.remedy.value !== "adjust";
  };
  form.addEventListener("change", ({ target }) => {
    if (target.name === "status") {
      const remedy = target.value === "overturned" ? form.dataset.proposedRemedy : "none";
      form.querySelector(`[name=remedy][value=${remedy}]`).checked = true;
    }
    showPoints();
  });
  showPoints();
}
