// What the server sends. A text that would be empty is left out.

/**
 * @typedef {object} Control
 * @property {string} text
 * @property {string} [caption]
 * @property {string} [key] What stands for it: an option's number, a face, an id.
 * @property {string} [spoken]
 * @property {string} [detail]
 * @property {string} [obstacle] Why it is out of reach.
 * @property {string} [command]
 * @property {boolean} [selected]
 */

/**
 * @typedef {{shape: string, face?: string, note?: string, spoken?: string, decisive: boolean,
 *   dropped: boolean}} Piece
 * @typedef {{step: number, caption?: string, headline: string, consequence?: string, body?: string, tone?: string,
 *   spoken: string, pieces: Piece[]}} News
 * @typedef {{id: number, name: string, title: string, health: number, full: number, status?: string,
 *   defences?: string, threat?: string, rules?: string, spoken: string}} Card
 * @typedef {{game: string, revision: number, news: News, heading?: string, counters: string, scene: string,
 *   story?: string, recap?: string, turn?: string, heroes: Card[], enemies: Card[]}} Table
 * @typedef {{heading: string, count: number, faces: Control[]}} Roll
 * @typedef {{id: number, is_asked: boolean, is_due: boolean, may_undo: boolean, means?: string, nudges: Control[],
 *   moves: Control[], roll?: Roll}} Own
 * @typedef {{table: Table, own: Own | null}} Update
 */

/**
 * @typedef {{text: string, detail?: string, controls: Control[]}} Line
 * @typedef {{text: string, command: string, targets: Control[]}} Trait
 * @typedef {{revision: number, professions: Control[], traits?: Trait[], items?: Line[], abilities?: Line[],
 *   finds?: Control[], figures?: Line[], conditions?: Line[]}} Board
 */

/**
 * What a view may ask of the page.
 * @typedef {object} Page
 * @property {(command: string, seen?: number) => Promise<boolean>} send Resolves to whether it was done.
 * @property {(text: string) => void} notify
 * @property {() => void} redraw
 * @property {() => void} reload Fetches the board anew.
 * @property {(id: number) => void} takeHero
 */

export {};
