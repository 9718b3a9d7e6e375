package world

// RulesVersion numbers the simulation's rules. Two builds with the same number
// give the same hashes for the same Config and inputs, so one verifies the
// other's replays. Tuning a table, a tree or a level doesn't change it.
const RulesVersion = 2
