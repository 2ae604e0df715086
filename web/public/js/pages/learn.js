// The pages that teach: each diagram on them plays the lesson that it names, and a button starts a coached game.

import { teach } from '../learn/diagram.js';
import { LESSONS } from '../learn/lessons.js';
import { startsGame } from '../online/starters.js';

for (const figure of document.querySelectorAll('figure')) {
  const lesson = LESSONS[figure.dataset.lesson ?? ''];
  if (lesson) teach(figure, lesson);
}
for (const form of document.forms) startsGame(form);
