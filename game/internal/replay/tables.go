package replay

import (
	"fmt"
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

const (
	maxTables        = 16
	maxAliases       = 16
	maxAngleBrackets = 500
)

// checkTables refuses what would hang the YAML library: it expands aliases of
// aliases, and nine short lines of those stand for billions of values. It
// also takes quadratic time on a run of "<".
// The numbers in the tables are checked when a world is made of them.
func checkTables(tables map[string]string) error {
	if len(tables) > maxTables {
		return fmt.Errorf("it has %d stat tables, and the limit is %d", len(tables), maxTables)
	}
	aliases := 0
	for _, text := range tables {
		brackets := strings.Count(text, "<")
		if brackets > maxAngleBrackets {
			return fmt.Errorf("a stat table has %d of the character <, and the limit is %d", brackets, maxAngleBrackets)
		}
		for _, t := range lexer.Tokenize(text) {
			if t.Type == token.AliasType {
				aliases++
			}
		}
	}
	if aliases > maxAliases {
		return fmt.Errorf("its stat tables have %d aliases, and the limit is %d", aliases, maxAliases)
	}
	return nil
}
