// Relative addresses let the built page be served from any folder.
// A worker that is a module can load a format's library only when it meets that format.
export default { base: './', worker: { format: 'es' } };
