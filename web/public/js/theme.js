// Applies the remembered board theme before the first paint. That takes a classic, blocking script, which
// cannot import `storage.js`, so this reads the same format by itself.

try {
  const { format, value } = JSON.parse(window.localStorage.getItem('outflank.theme') ?? '{}');
  if (format === 1 && ['felt', 'paper', 'neon', 'contrast'].includes(value)) document.documentElement.dataset.theme = value;
} catch {
  // The board stays felt.
}

// Large text on a small screen needs another layout. A media query would miss some of the ways to enlarge it.
{
  const root = document.documentElement;
  const sheet = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '/css/large-text.css' });
  const fit = () => {
    const rem = parseFloat(getComputedStyle(root).fontSize);
    if (root.clientWidth >= 19.9 * rem && Math.max(root.clientWidth, root.clientHeight) >= 29.9 * rem) sheet.remove();
    else if (!sheet.isConnected) document.head.append(sheet);
  };
  addEventListener('resize', fit);
  addEventListener('DOMContentLoaded', () => new ResizeObserver(fit).observe(document.querySelector('.brand') ?? root));
}
