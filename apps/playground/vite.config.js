// Relative addresses let the built page be served from any folder.
export default { base: './' };
