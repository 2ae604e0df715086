// A language made from the English catalogue: no letter is plain Latin, and words are about a third longer.

import { mkdir, writeFile } from 'node:fs/promises';
import { Visitor, parse, serialize } from '@fluent/syntax';
import { sourceOf } from '../../../web/tests/catalogues.js';

export const PSEUDO = 'en-XA';

const [PLAIN, ACCENTED] = ['abcdefghijklmnopqrstuvwxyz', 'áƀçðéƒĝĥíĵķĺḿñóþɋŕšţúṽŵẋýž'];

function disguise(letter) {
  const accented = ACCENTED[PLAIN.indexOf(letter.toLowerCase())];
  return (/[A-Z]/.test(letter) ? accented.toUpperCase() : accented) + (/[aeou]/.test(letter) ? accented : '');
}

export async function writePseudoLanguage(folder) {
  const catalogue = parse(sourceOf('en'));
  new (class extends Visitor {
    visitTextElement(element) {
      element.value = element.value.replace(/<[^>]*>|[a-z]/gi, (found) => (found.length > 1 ? found : disguise(found)));
    }
  })().visit(catalogue);
  await mkdir(`${folder}/${PSEUDO}`);
  // Greek has English plurals, and dates that cannot be taken for English ones.
  await writeFile(`${folder}/${PSEUDO}/all.ftl`, serialize(catalogue).replace(/^language-tag = .*/m, 'language-tag = el'));
}
