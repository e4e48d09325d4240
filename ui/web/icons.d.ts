/** The server makes icons.js from the window's icons: a path for each name. */
declare const icons: Record<string, string>;
export default icons;
