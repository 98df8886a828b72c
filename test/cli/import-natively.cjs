// Vitest rewrites `import()` in the files that it loads, but not in one that comes through `require`.
module.exports = (url) => import(url);
