package entities

// InsightStats tune Insight, in seconds. They are stats so that upgrades can add to them:
// Insight itself lives outside the world, and no rule reads them.
type InsightStats struct {
	InsightAhead   float64 `yaml:"insight_ahead"`   // how far the forecast reaches
	InsightMeter   float64 `yaml:"insight_meter"`   // of Insight in a full meter; with 0 there is no meter
	InsightShatter float64 `yaml:"insight_shatter"` // that a shatter gives back
	InsightInfight float64 `yaml:"insight_infight"` // that an enemy gives back by hurting another
	InsightCalm    float64 `yaml:"insight_calm"`    // that come back each second while nobody fights
}
