// Hands the browser back to the platform that sent it here.

document.querySelector("form[data-return]")?.submit();

if (document.querySelector("[data-registered]")) {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}
