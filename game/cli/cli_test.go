//go:build !js

package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/cli"
)

func run(args ...string) (status int, stdout, stderr string) {
	var out, problems strings.Builder
	status = cli.Run(args, &out, &problems)
	return status, out.String(), problems.String()
}

func writeFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}
