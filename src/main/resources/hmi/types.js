// What the API answers. docs/api.md says what each field means.

/**
 * @typedef {{fruitPerSecond: number, cupFillPercent: ?number, doublesPercent: ?number, fallbackPercent: ?number,
 *   packedPercent: ?number, secondsInHand: ?number}} Flow
 * @typedef {{number: number, state: string, note: string, flow: Flow}} Lane
 * @typedef {{id: number, lane: number, code: string, severity: string, cause: string, remedy: string, raisedAt: string,
 *   times: number, clearedAt: ?string, acknowledgedAt: ?string, acknowledgedBy: ?string}} Alarm
 * @typedef {{name: string, at: string, lanes: Lane[], flow: Flow, program: Version, modelHash: string, report: Report,
 *   alarms: Alarm[]}} Status
 *
 * @typedef {{id: number, name: string, grower: string, note: string, startedAt: string, startedBy: string, endedAt: ?string}} Lot
 * @typedef {{key: string, grade: string, title: string, fruit: number, kg: number, percent: ?number}} Share
 * @typedef {{lot: Lot, graded: Share, packed: Share, grades: Share[], sizes: Share[], reasons: Share[], outlets: Share[],
 *   others: Share[]}} Report
 * @typedef {{lot: Lot, isFinal: boolean, fruit: number, kg: number, packedPercent: number}} LotSummary
 *
 * @typedef {{name: string, title: string} & Record<string, any>} Grade
 * @typedef {Record<string, any>} Rule
 * @typedef {{standard: Grade[], outlets: Record<string, any>} & Record<string, any>} Program
 * @typedef {{version: number, name: string, at: string, author: string, note: string, isApplied: boolean, undoTo: ?number,
 *   program: Program}} Version
 * @typedef {{key: string, before: number, after: number}} Shift
 * @typedef {{replaces: number, fruit: number, changed: number, grades: Shift[], outlets: Shift[],
 *   examples: {id: number, before: Verdict, after: Verdict}[]}} Preview
 *
 * @typedef {{grade: string, outlet: number, reason: string, doNotPack: boolean, turnDeg: ?number, why: string}} Verdict
 * @typedef {{form: {diameterMm: number, lengthMm: number, weightG: number, bendPercent: number},
 *   colour: {hueDeg: number, blushPercent: number}, stem: string, stemAngleDeg: ?number, skinSeen: number,
 *   defects: {kind: ?string, areaMm2: number, lengthMm: number}[], stages: Record<string, number>}} Measures
 * @typedef {{id: number, at: string, lot: number, lane: number, carrier: number, outcome: string, verdict: Verdict,
 *   echo: ?number, isCutShort: boolean, programVersion: number, modelHash: string, measures: ?Measures}} Fruit
 * @typedef {{label: string, score?: ?number, box: number[]}} Found
 * @typedef {{x: number, y: number, stemAngleDeg: ?number, grade: string, outlet: number, doNotPack: boolean}} Mark
 * @typedef {{drawing: {camera: number, width: number, height: number, boxes: Found[], marks: Mark[]}, jpeg: string}} Snapshot
 * @typedef {{at: string, author: string, grade: ?string, note: string, boxes: Record<string, Found[]>}} Correction
 * @typedef {{fruit: Fruit, views: Snapshot[], correction: ?Correction, grades: string[]}} Detail
 *
 * @typedef {{number: number, lane: number, picture: Snapshot, onlyLine: Found[], onlyShadow: Found[]}} Dispute
 * @typedef {{file: string, frames: number, framesInDispute: number, examples: Dispute[],
 *   labels: {label: string, both: number, onlyLine: number, onlyShadow: number}[]}} Shadow
 * @typedef {{files: string[], history: {at: string, author: string, file: ?string, hash: string}[], shadow: ?Shadow,
 *   dataset: {corrected: number, unsure: number}}} Models
 *
 * @typedef {{name: string, rank: string}} User
 * @typedef {{user: ?User, mayLook: boolean, hasUsers: boolean}} Session
 */

/**
 * What a page is given.
 * @typedef {object} Stage
 * @property {HTMLElement} main
 * @property {AbortSignal} left fires when the user leaves the page
 * @property {() => Status} status the latest
 * @property {(listener: (status: Status) => void) => void} onStatus calls it now, and with each new status
 */

export {};
