/** A word is counted as a unit at each of these levels, from the coarsest to the finest. */
export const LEVEL = { wordClass: 0, shortStem: 1, longStem: 2, form: 3 } as const;
export const LEVELS = 4;

/**
 * All that the model knows of a word is a record of integers. It starts with the word's unit at each level;
 * these fields follow. `letters` has four letters in each integer, and `bigrams` a hashed bit for each pair of them.
 */
export const FIELD = { role: 4, meanings: 5, bigrams: 6, length: 7, letters: 8 } as const;
export const RECORD = 12;
export const MOST_LETTERS = 16;

/** A word or unit that the training text does not have. */
export const UNKNOWN = -1;
