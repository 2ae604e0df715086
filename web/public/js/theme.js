// Applies the remembered board theme before the first paint. That takes a classic, blocking script, which
// cannot import `storage.js`, so this reads the same format by itself.

try {
  const { format, value } = JSON.parse(window.localStorage.getItem('outflank.theme') ?? '{}');
  if (format === 1 && ['felt', 'paper', 'neon', 'contrast'].includes(value)) document.documentElement.dataset.theme = value;
} catch {
  // The board stays felt.
}
