//go:build !js

package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link      = regexp.MustCompile(`\]\(([^)\s]+)\)|(?:src|href)="([^"]+)"`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)`)
	unspelled = regexp.MustCompile(`[^\pL\d _-]`)
)

func (p manualPage) prose() string { return codeBlock.ReplaceAllString(p.text, "") }

// anchors returns what GitHub calls the page's headings.
func (p manualPage) anchors() (anchors []string) {
	for _, m := range heading.FindAllStringSubmatch(p.prose(), -1) {
		anchors = append(anchors, strings.ReplaceAll(unspelled.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return anchors
}

func TestEveryLinkInTheManualLeadsSomewhereAndEveryPictureIsShown(t *testing.T) {
	linked := map[string]bool{}
	for _, page := range manual(t) {
		for _, m := range link.FindAllStringSubmatch(page.prose(), -1) {
			target := m[1] + m[2]
			if strings.Contains(target, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(target, "#")
			path := page.path
			if file != "" {
				path = filepath.ToSlash(filepath.Join(filepath.Dir(page.path), file))
			}
			linked[path] = true
			if _, err := os.Stat(filepath.Join(repository, path)); err != nil {
				t.Errorf("%s links to %s, which is missing", page.path, target)
			} else if anchor != "" && !slices.Contains(readPage(t, path).anchors(), anchor) {
				t.Errorf("%s links to %s, which has no such heading", page.path, target)
			}
		}
	}
	pictures, err := os.ReadDir(filepath.Join(repository, "docs", "images"))
	if err != nil {
		t.Fatal(err)
	}
	for _, picture := range pictures {
		if name := picture.Name(); name[0] != '.' && !linked["docs/images/"+name] {
			t.Errorf("no page shows docs/images/%s", name)
		}
	}
}
