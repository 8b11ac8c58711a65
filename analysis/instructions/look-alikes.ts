/** Letters of other alphabets, and the Latin letters that they are drawn like. */
const TWINS: [others: string, latin: string][] = [
  // Cyrillic
  ["\u0430\u0441\u0501\u0435\u04BB\u0456\u0458\u04CF\u043E\u0440", "acdehijlop"],
  ["\u051B\u0455\u051D\u0445\u0443\u0410\u0412\u0421\u0415\u041D", "qswxyABCEH"],
  ["\u0406\u0408\u041A\u041C\u041E\u0420\u0405\u0422\u0425", "IJKMOPSTX"],
  // Greek
  ["\u03B1\u03B9\u03BF\u03C1\u03C5\u03BD\u0391\u0392\u0395\u0397", "aiopuvABEH"],
  ["\u0399\u039A\u039C\u039D\u039F\u03A1\u03A4\u03A7\u03A5\u0396", "IKMNOPTXYZ"],
  // Armenian
  ["\u0585\u057D\u0578\u0570", "ounh"],
];

export interface LookAlike {
  offset: number;
  word: string;
  /** The word that a reader takes it for. */
  reading: string;
  /** The letters that are not what they seem. */
  letters: string[];
}

/** Words that read as Latin, and hold a letter that is not. */
export function findLookAlikes(text: string): LookAlike[] {
  if (!/[\u0391-\u0585\u{1D5A0}-\u{1D5D3}\u{1D670}-\u{1D6A3}]/u.test(text)) return [];
  return [...text.matchAll(/\p{L}{3,}/gu)].flatMap(({ 0: word, index: offset }) => {
    const letters = word.match(/[^a-z]/giu) ?? [];
    const latinLetters = Array.from(word).length - letters.length;
    if (letters.length === 0 || latinLetters === 0) return [];
    // In Russian or Greek prose, a stray Latin letter is a slip of the keyboard.
    const around = text.slice(Math.max(0, offset - 20), offset + word.length + 20);
    const isInOtherProse = /[\u0391-\u0585]/.test(asLatin(around));
    const reading = asLatin(word);
    const isDisguised =
      /^[a-z]+$/i.test(reading) && !isInOtherProse && !/[\uFB00-\uFF5A]/.test(word);
    return isDisguised ? [{ offset, word, reading, letters }] : [];
  });
}

export function asLatin(text: string): string {
  return text.normalize("NFKC").replace(/[\u0391-\u0585]/g, (letter) => {
    const twin = TWINS.find(([others]) => others.includes(letter));
    return twin?.[1].charAt(twin[0].indexOf(letter)) ?? letter;
  });
}
