// Makes the site work offline and installable, if the files for that were published.

/**
 * A worker is the one thing that can be asked for, and be missing, with no error in Chromium's console.
 * @returns {Promise<boolean>}
 */
function hasOfflineFiles() {
  return new Promise((resolve) => {
    const probe = new Worker("probe.js");
    probe.onmessage = () => resolve(true);
    probe.onerror = () => resolve(false);
  });
}

async function offerOffline() {
  try {
    const { serviceWorker } = navigator;
    const script = new URL("service-worker.js", location.href).href;
    if (serviceWorker.controller?.scriptURL !== script && !(await hasOfflineFiles())) return;
    await serviceWorker.register(script);
  } catch {
    // The browser allows no service worker here.
    return;
  }
  document.head.append(/** @type {HTMLTemplateElement} */ (element("install-links")).content);
}
