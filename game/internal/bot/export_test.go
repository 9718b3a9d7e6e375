package bot

// Glancing reports whether the bot holds Insight.
func (b *Bot) Glancing() bool { return b.reader != nil && b.reader.insight.holding > 0 }
