// The shapes of the server's messages, for the type checker. docs/protocol.md explains them.

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {string} verb
 * @property {number} cost
 * @property {number} [amount]
 * @property {number} [most]
 * @property {number} [weight]
 * @property {string} [card]
 * @property {number} [to]
 * @property {string} [spot]
 * @property {Move} [side]
 * @property {string} [title]
 */

/** @typedef {{way: string, name: string, cards: string[]}} Holding */
/** @typedef {{ante: number, pair_plus: number}} Bets */
/** @typedef {Record<string, any>} Rules */
/** @typedef {"brag" | "casino" | "grab-bag"} Family */

/**
 * @typedef {object} You
 * @property {string} id
 * @property {number | null} seat
 * @property {string[]} cards
 * @property {Holding[]} holdings
 * @property {string | null} pending
 * @property {{due: string[], maybe: string[]} | null} memory
 * @property {Bets | null} draft
 * @property {boolean} may_ask_loan
 */

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {number} buy_in
 * @property {"rotate" | "dealer"} choice
 * @property {number} clock
 * @property {number} time_bank
 * @property {number} betting_window
 * @property {number} result_pause
 * @property {number} bot_delay
 * @property {number} host_timeout
 * @property {"free" | "ask"} rebuys
 * @property {boolean} deck_memory
 * @property {"against_bots" | "on" | "off"} coach
 */

/** @typedef {{game: string, title: string, rules: Rules, unavailable: string | null}} Game */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {number} night
 * @property {"lobby" | "playing" | "paused" | "ended"} status
 * @property {boolean} ending
 * @property {string} host
 * @property {boolean} locked
 * @property {boolean} coach
 * @property {string | null} notice
 * @property {string | null} backer
 * @property {string | null} chip_value
 * @property {Settings} settings
 * @property {Game[]} games
 */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {string | null} bot
 * @property {number | null} chair
 * @property {number} stack
 * @property {number} bank
 * @property {boolean} connected
 * @property {boolean} sitting_out
 * @property {boolean} leaving
 * @property {boolean} wants_rebuy
 */

/**
 * @typedef {object} Deal
 * @property {string} game
 * @property {Family} family
 * @property {string} title
 * @property {Rules} rules
 * @property {string[]} seats
 * @property {string[]} names
 * @property {number} shuffled
 */

/**
 * One seat of a hand. Each game adds its own optional fields.
 * @typedef {object} ViewPlayer
 * @property {number} stack
 * @property {number} paid
 * @property {boolean} folded
 * @property {string[]} cards
 * @property {boolean} [blind]
 * @property {boolean} [covered]
 * @property {number} [ante]
 * @property {number} [play]
 * @property {number} [pair_plus]
 * @property {string[]} [up]
 * @property {number} [bet]
 * @property {boolean} [all_in]
 */

/** @typedef {{seat: number | null, cards: string[], holdings: Holding[]}} Shown */
/** @typedef {{seat: number, chips: number, pot: string, why: string}} Payout */
/** @typedef {{borrower: number, lender: number, chips: number}} Debt */
/** @typedef {{shown: Shown[], payouts: Payout[], debts: Debt[]}} Result */

/**
 * @typedef {object} View
 * @property {string} phase
 * @property {number[]} to_act
 * @property {number[]} pots
 * @property {string[]} history
 * @property {ViewPlayer[]} players
 * @property {Result | null} result
 * @property {number} [stake]
 * @property {string[]} [dealer]
 * @property {number} [round]
 * @property {string[]} [middle]
 * @property {number[]} [pickers]
 */

/** @typedef {{kind: "turn" | "window" | "result", length: number, left: number}} Clock */
/** @typedef {{id: number, name: string | null, text: string, lasting: boolean}} ChatLine */

/**
 * @typedef {object} State
 * @property {number} hand
 * @property {number} turn
 * @property {Move[]} moves
 * @property {Record<string, string>} barred
 * @property {You | null} you
 * @property {Table} table
 * @property {Player[]} players
 * @property {Deal | null} deal
 * @property {View | null} view
 * @property {string | null} choosing
 * @property {(Bets & {ready: boolean})[] | null} window
 * @property {{seat: number, declined: string[]} | null} loan
 * @property {Clock | null} clock
 * @property {boolean} stalled
 * @property {{first: number, lines: string[]}} story
 * @property {ChatLine[]} chat
 */

/** @typedef {{code: string, message: string}} Refusal */
/** @typedef {{url: string, code: string, qr: string}} Link */

/**
 * @typedef {object} Advice
 * @property {number} turn
 * @property {string} move
 * @property {string} reason
 * @property {number | null} chance
 * @property {string} price
 * @property {Record<string, number>} values
 */

export {};
