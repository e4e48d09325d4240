/** The server makes words.js from the program's translations. */
declare const words: Record<string, string>;
export default words;
