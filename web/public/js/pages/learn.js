// The pages that teach: each diagram on them plays the lesson that it names.

import { teach } from '../learn/diagram.js';
import { LESSONS } from '../learn/lessons.js';

for (const figure of document.querySelectorAll('figure')) {
  const lesson = LESSONS[figure.dataset.lesson ?? ''];
  if (lesson) teach(figure, lesson);
}
