// Functions that run in a page, to find words that were not translated and words that do not fit.

/** All that the page could show or say, whether it is in sight or not. */
export function allWords() {
  const words = [document.title];
  for (const element of document.querySelectorAll('body *, meta[name="description"], meta[property$=":title"], meta[property$=":description"]')) {
    if (element.closest('script, noscript, kbd, [hreflang]')) continue;
    words.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
    words.push(...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt', 'data-tip', 'content'].map((name) => element.getAttribute(name) ?? ''));
    words.push(...['::before', '::after'].map((part) => /^"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1] ?? ''));
  }
  return words;
}

/** Words that leave the screen, their control, or a box that cuts them off. A name or a hash, with its label, may end in an ellipsis, and a list may scroll. */
export function overflows(screenWidth) {
  const faults = document.documentElement.scrollWidth > screenWidth ? ['the page is too wide'] : [];
  const texts = document.createTreeWalker(document.querySelector('dialog:modal') ?? document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility({ visibilityProperty: true }) || parent.closest('.brand, .edge, textarea')) continue;
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(parent).fontSize) * 0.35;
    let [across, down] = [true, true];
    for (let holder = parent; holder && (across || down); holder = holder.parentElement) {
      const style = getComputedStyle(holder);
      if (style.clipPath !== 'none') break;
      across &&= !/auto|scroll/.test(style.overflowX) || holder.matches('dialog');
      across &&= !(style.textOverflow === 'ellipsis' && parent.closest('bdi, .who, .headline span, .way-back, #proof'));
      down &&= !/auto|scroll/.test(style.overflowY) && holder !== document.body;
      if (style.overflowX === 'visible' && !holder.matches('html, button, label, .button, .card, .seat, .prompt, .tag, .call, .bar')) continue;
      const { left, right, top, bottom } = holder.getBoundingClientRect();
      if ((across && (box.left < left - 1 || box.right > right + 1)) || (down && (box.top < top - slack || box.bottom > bottom + slack))) {
        faults.push(`“${text.data.trim().slice(0, 40)}” leaves ${holder.localName}#${holder.id}.${holder.className}`);
        break;
      }
    }
  }
  return faults;
}

/** Keeps a picture in the folder that `OUTFLANK_SCREENSHOTS` names, if it names one. */
export const picture = ({ page }, name, fullPage) =>
  process.env.OUTFLANK_SCREENSHOTS && page.screenshot({ path: `${process.env.OUTFLANK_SCREENSHOTS}/${name}-${page.viewportSize().width}.png`, fullPage });
