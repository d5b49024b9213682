// Reloads the page once the site has been built again.
{
  const { status, builds } = document.currentScript.dataset;
  const reloadIfBuilt = async () => {
    const latest = await (await fetch(status)).text();
    if (latest !== builds) location.reload();
  };
  setInterval(() => reloadIfBuilt().catch(() => {}), 400); // the preview may have been stopped
}
