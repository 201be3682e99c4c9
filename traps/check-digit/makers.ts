import type { BaitMaker } from '../../generators/baits/kind.ts';
import { applyMask, drawShape } from '../../generators/masks.ts';
import { withCheckDigit } from '../../generators/values/field.ts';
import { nhsCheckDigit } from '../../validators/gb/nhs.ts';
import { gs1CheckDigit } from '../../validators/gs1.ts';

/** Codes with a check digit of their own, which a pattern cannot work out. */
export const makers: Readonly<Record<string, BaitMaker>> = {
  // An ISBN-10 of digits alone has the arithmetic of an NHS number.
  isbn10: ({ random, country }) =>
    withCheckDigit(() => drawShape(random, country === 'gr' ? '960######' : '1########'), nhsCheckDigit),

  isbn13({ random, country }) {
    const isbn = withCheckDigit(
      () => drawShape(random, country === 'gr' ? '978618######' : '9781########'),
      gs1CheckDigit,
    );
    return random.chance(50)
      ? isbn
      : applyMask(isbn, country === 'gr' ? '###-###-####-##-#' : '###-#-#####-###-#');
  },

  ean13: ({ random, country }) =>
    withCheckDigit(
      () => drawShape(random, country === 'gr' ? '520#########' : '50##########'),
      gs1CheckDigit,
    ),
};
